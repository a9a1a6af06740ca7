"""The file to which a dying worker writes its traceback, and the diagnosis of its contents."""

import os
import re
import signal
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from dojo.errors import SetupError
from dojo.execution.resource_limits import build_timeout_failure
from dojo.execution.source import Source
from dojo.results import Failure
from dojo.workers.protocol import EXIT_CALLED, JOB_STARTED

REINSTALL = "Install it again. In a clone, delete .venv, and make or uv will set up a new one."
_ERROR_LINE = r"(?m)^(?:E +)?([\w.]*(?:Error|Exception|error|BrokenDrill): .*)"  # Python or pytest


@contextmanager
def create_log() -> Iterator[Path]:
    try:
        descriptor, name = tempfile.mkstemp(prefix="kata-")
    except OSError as error:
        remedy = "Set TMPDIR to a writable directory on a disk with free space."
        raise SetupError(f"Cannot create a temporary file: {error}", remedy) from None
    os.close(descriptor)
    try:
        yield Path(name)
    finally:
        with suppress(OSError):  # Windows may still hold the file open
            os.unlink(name)


def diagnose_crash(
    log_path: Path, source: Source, status: int | None, overrun: Failure | None, remedy: str
) -> Failure:
    """Return the attempt's failure with its line. Raise `SetupError` if the job never started."""
    setup_log, started, log = log_path.read_text("utf-8", "replace").partition(JOB_STARTED)
    if not started:
        errors = re.findall(_ERROR_LINE, setup_log) or [f"Its process exited with status {status}."]
        raise SetupError(errors[-1], remedy)
    log = log.rpartition("Timeout (")[2]  # skip the dumps of earlier long calls into C
    if overrun:
        failure = overrun
    elif hasattr(signal, "SIGXCPU") and status == -signal.SIGXCPU:
        failure = build_timeout_failure()
    elif EXIT_CALLED in log.splitlines():
        failure = Failure("error", "os._exit() ends the program instead of returning an answer")
        log = log.partition(EXIT_CALLED)[2]
    elif fatal := re.search(r"(?:Fatal Python error|fatal exception): (.*)", log):
        failure = Failure("error", f"the interpreter crashed: {fatal[1]}")
        log = log[fatal.end() :]
    else:
        headline = f"the interpreter crashed: exit status {status}"
        failure = Failure("error", headline, by_the_clock=True)
    # faulthandler lists the innermost frame first, and escapes non-ASCII characters.
    path = str(source.path).encode("ascii", "backslashreplace").decode()
    frame = re.search(rf'File "{re.escape(path)}", line (\d+)', log)
    return source.attach_line(failure, int(frame[1]) if frame else None)
