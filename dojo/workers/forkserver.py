"""Start the forkserver. This module is imported before any other, so it imports little."""

import multiprocessing
import multiprocessing.util
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from multiprocessing.context import BaseContext
from multiprocessing.process import BaseProcess
lazy from multiprocessing import forkserver

_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",  # deterministic iteration order of sets
    "PYTHONSAFEPATH": "1",  # a learner's random.py in the current directory shadows nothing
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "CUDA_VISIBLE_DEVICES": "",  # PyTorch would start a thread for each GPU
    "VECLIB_MAXIMUM_THREADS": "1",  # Accelerate, NumPy's BLAS on macOS
}
_FLAGS_FUNCTION = "_args_from_interpreter_flags"
_START_LOCK = threading.Lock()


@cache
def get_context() -> BaseContext:
    _configure_environment()
    if sys.platform == "win32":
        return multiprocessing.get_context("spawn")
    forkserver.set_forkserver_preload(["dojo.workers.preload"])
    with _discard_output():
        forkserver.ensure_running()
    return multiprocessing.get_context("forkserver")


def start_process(process: BaseProcess, *, with_torch: bool) -> None:
    """Start a process of `get_context()`. With `with_torch`, it has PyTorch loaded already."""
    with _START_LOCK:
        if not with_torch or sys.platform == "win32":
            process.start()
            return
        # `multiprocessing` has no public way to choose among several forkservers.
        connect = forkserver.connect_to_new_process
        forkserver.connect_to_new_process = _start_torch_server().connect_to_new_process
        try:
            process.start()
        finally:
            forkserver.connect_to_new_process = connect


@cache
def _start_torch_server() -> forkserver.ForkServer:
    """A second forkserver, so that no other answer waits for PyTorch's import or forks it."""
    server = forkserver.ForkServer()
    server.set_forkserver_preload(["dojo.workers.preload_torch"])
    with _discard_output():
        server.ensure_running()
    return server


@contextmanager
def _discard_output() -> Iterator[None]:
    """A forkserver outlives this process. Were it to inherit stdout, a pipe's reader would wait."""
    saved_descriptors = {descriptor: os.dup(descriptor) for descriptor in (1, 2)}
    with open(os.devnull, "wb") as devnull:
        for descriptor in saved_descriptors:
            os.dup2(devnull.fileno(), descriptor)
        try:
            yield
        finally:
            for descriptor, saved in saved_descriptors.items():
                os.dup2(saved, descriptor)
                os.close(saved)


def warm_up() -> None:
    with suppress(OSError):  # starting the first worker raises the same error, and reports it
        get_context()


def _configure_environment() -> None:
    assert hasattr(multiprocessing.util, _FLAGS_FUNCTION), f"no {_FLAGS_FUNCTION} to replace"
    if sys.flags.ignore_environment:
        # pipx passes -E, with which a worker would ignore _ENVIRONMENT. Drop the flag, for which
        # `multiprocessing` has no public API, and unset the variables that it would have hidden.
        for name in [name for name in os.environ if name.startswith("PYTHON")]:
            del os.environ[name]
        flags = ["-s"] if sys.flags.no_user_site else []
        setattr(multiprocessing.util, _FLAGS_FUNCTION, flags.copy)
    os.environ.update(_ENVIRONMENT)
