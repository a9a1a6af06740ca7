"""The standard library as scheduled code sees it.

`threading`, `queue` and `concurrent.futures` are private copies of the real modules, executed on
virtual primitives. So their whole API behaves as documented, and the process's own is untouched.
"""

import _thread
import ast
import builtins
import importlib
import os
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from importlib.util import find_spec
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any

from dojo.scheduling import primitives
from dojo.scheduling.scheduler import INACTIVE, Aborted, activate_scheduler, get_scheduler
lazy from dojo.scheduling import event_loop

_MAIN_THREAD_ID = 1  # the index of an execution's first thread
_modules: dict[str, Any] = {}


def import_module(name: str, package: str | None = None) -> Any:
    """Replaces `importlib.import_module`."""
    if name not in _BUILDERS:
        return importlib.import_module(name, package)
    if name not in _modules:
        with activate_scheduler(INACTIVE):
            _modules[name] = _BUILDERS[name]()
    return _modules[name]


def make_imports_eager(tree: ast.Module) -> None:
    """A lazy import would take a replaced module from `sys.modules`."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            if getattr(node, "module", node.names[0].name) in _BUILDERS:
                node.is_lazy = False


def reset_modules() -> None:
    """Forget the threads of the last execution."""
    if threading := _modules.get("threading"):
        threading._active.clear()
        threading._limbo.clear()
        threading._active[_MAIN_THREAD_ID] = threading._main_thread


def _import_statement(
    name: str, globals: Any = None, locals: Any = None, fromlist: Sequence[str] = (), level: int = 0
) -> Any:
    bound_name = name if fromlist else name.partition(".")[0]
    if level or bound_name not in _BUILDERS:
        return builtins.__import__(name, globals, locals, fromlist, level)
    import_module(name)
    return import_module(bound_name)


def _get_id(value: object) -> int:
    return get_scheduler().get_id(value)


def _get_stable_hash(value: Any) -> int:
    """Makes the order of a set of threads or futures reproducible."""
    return hash(vars(value).get("_hash") or vars(value).setdefault("_hash", _get_id(value)))


BUILTINS = vars(builtins) | {"__import__": _import_statement, "id": _get_id}


def _override_module(module: ModuleType, /, **overrides: Any) -> Any:
    result = ModuleType(module.__name__)
    vars(result).update(vars(module) | overrides)
    return result


def _copy_module(name: str, imports: Mapping[str, Any] = {}) -> Any:
    """Execute the source of the module `name` again. `imports` replaces what it imports."""
    os_without_fork_hooks = _override_module(os)
    vars(os_without_fork_hooks).pop("register_at_fork", None)
    imports = {**imports, "os": os_without_fork_hooks}

    def import_dependency(name: str, *args: Any) -> Any:
        return imports.get(name) or _import_statement(name, *args)

    spec: Any = find_spec(name)
    module = ModuleType(name)
    vars(module)["__builtins__"] = BUILTINS | {"__import__": import_dependency}
    exec(spec.loader.get_code(name), vars(module))
    return module


def _build_time() -> Any:
    def get_seconds() -> float:
        return get_scheduler().now

    clocks = ("time", "monotonic", "perf_counter")
    return _override_module(
        time,
        sleep=lambda seconds: get_scheduler().sleep(seconds),
        **dict.fromkeys(clocks, get_seconds),
        **{f"{name}_ns": lambda: int(get_seconds() * 1e9) for name in clocks},
    )


def _build_thread() -> Any:
    return _override_module(
        _thread,
        LockType=primitives.Lock,
        allocate_lock=primitives.Lock,
        start_joinable_thread=primitives.start_thread,
        start_new_thread=lambda function, args: primitives.start_thread(
            lambda: function(*args), primitives.ThreadHandle(), daemon=True
        ),
        _ThreadHandle=primitives.ThreadHandle,
        get_ident=lambda: get_scheduler().current.index,
        get_native_id=lambda: get_scheduler().current.index,
        set_name=None,
        stack_size=lambda size=0: 0,
    )


def _build_threading() -> Any:
    module = _modules["threading"] = _copy_module("threading")

    class RLock(module._PyRLock):  # type: ignore[misc, name-defined]
        def __init__(self) -> None:
            self._block, self._owner, self._count = primitives.Lock(), None, 0

    def is_set(event: Any) -> Any:
        with event._cond:  # a scheduling point
            return event._flag

    def record_error(arguments: Any) -> None:
        if not isinstance(arguments.exc_value, Aborted | SystemExit):
            get_scheduler().uncaught_errors.append(arguments.exc_value)

    module.RLock, module._CRLock = RLock, RLock
    module.Event.is_set = is_set
    module.Thread.__hash__ = _get_stable_hash
    module.excepthook = record_error
    module._main_thread._ident = _MAIN_THREAD_ID
    module._allocate_lock = primitives.Signal
    module._active_limbo_lock = nullcontext()
    module._DeleteDummyThreadOnDel = lambda _: None
    module.local = _copy_module("_threading_local").local
    reset_modules()
    return module


def _build_queue() -> Any:
    module, original = _copy_module("queue"), importlib.import_module("queue")
    module.Full, module.ShutDown = original.Full, original.ShutDown
    module.SimpleQueue = module.Queue
    return module


def _build_futures() -> Any:
    original = importlib.import_module("concurrent.futures")
    base = _copy_module("concurrent.futures._base")
    # asyncio recognizes futures and exceptions by the original classes.
    base.Future = type("Future", (base.Future, original.Future), {"__hash__": _get_stable_hash})
    base.CancelledError = original.CancelledError
    base.LOGGER = SimpleNamespace(critical=_ignore_call, exception=_ignore_call)
    imports = {"concurrent.futures": SimpleNamespace(_base=base)}
    thread = _copy_module("concurrent.futures.thread", imports)
    thread._global_shutdown_lock = nullcontext()
    names = {name: vars(base)[name] for name in original.__all__ if name in vars(base)}
    return _override_module(
        original, **names, _base=base, thread=thread, ThreadPoolExecutor=thread.ThreadPoolExecutor
    )


def _build_asyncio() -> Any:
    original = importlib.import_module("asyncio")

    def create_loop() -> Any:
        return event_loop.VirtualEventLoop(
            lambda: import_module("concurrent.futures").ThreadPoolExecutor()
        )

    # The original returns a future that blocks on a real lock.
    submit = original.run_coroutine_threadsafe
    submit_globals = submit.__globals__ | {"concurrent": import_module("concurrent")}
    return _override_module(
        original,
        run_coroutine_threadsafe=FunctionType(submit.__code__, submit_globals),
        new_event_loop=create_loop,
        run=lambda main, **_: original.run(main, debug=False, loop_factory=create_loop),
        Runner=lambda **_: original.Runner(debug=False, loop_factory=create_loop),
    )


def _ignore_call(*_: object, **__: object) -> None:
    pass


_BUILDERS: dict[str, Callable[[], Any]] = {
    "_thread": _build_thread,
    "asyncio": _build_asyncio,
    "concurrent": lambda: SimpleNamespace(futures=import_module("concurrent.futures")),
    "concurrent.futures": _build_futures,
    "concurrent.futures._base": lambda: import_module("concurrent.futures")._base,
    "concurrent.futures.thread": lambda: import_module("concurrent.futures").thread,
    "importlib": lambda: _override_module(importlib, import_module=import_module),
    "queue": _build_queue,
    "threading": _build_threading,
    "time": _build_time,
}
