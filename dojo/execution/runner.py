"""Call the learner's code under limits, and record the outcome. Independent of any kata."""

import io
import random
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from types import ModuleType
from typing import Any

from dojo.execution.faults import Fault, StepLimitExceeded
from dojo.execution.self_tests import isolate_self_tests
from dojo.execution.source import Source
from dojo.meter.program import Program, override_recursion_limit
from dojo.meter.steps import StepLimitReached, StepProfile
from dojo.values.calls import Call, Calls, Run
from dojo.values.copying import SCALAR_TYPES, Copier, convert_to_lists

DEFAULT_STEP_LIMIT = 12_000_000  # beyond it, a call on a small input is nonterminating
DEFAULT_RECURSION_LIMIT = 1_000  # Python's own
EXTENDED_RECURSION_LIMIT = 120_000
_IMPORT_STEP_LIMIT = 4 * DEFAULT_STEP_LIMIT  # enough for a precomputed table
_GRADER_FRAMES = 80  # pytest's and the grader's, below the attempt's
_MAX_OUTPUT_BYTES = 4_000


@dataclass(frozen=True)
class Limits:
    steps: float = DEFAULT_STEP_LIMIT
    depth: int = EXTENDED_RECURSION_LIMIT
    exact: bool = False  # raw step counts, not weighted by their duration
    seed: int = 0  # of the `random` module


class CallExecutor:
    """Executes calls in order, on fresh copies of their arguments."""

    def __init__(
        self, code: Any, copy: Callable[[Any], Any], tolerated: Any = (), any_iterable: bool = False
    ) -> None:
        self.calls: list[Call] = []
        self.arguments: list[tuple[Any, ...]] = []
        self.results: list[Any] = []
        self._code = code
        self._copy = copy
        self._tolerated = tolerated
        self._any_iterable = any_iterable
        self._pending: list[tuple[Call, tuple[Any, ...], dict[str, Any]]] = []

    def prepare_calls(self, calls: Calls) -> None:
        """Copy the arguments now, so that the copying is not measured."""
        self._pending = [(call, *self._copy_arguments(call)) for call in calls]

    def execute_pending(self) -> Any:
        for call, args, kwargs in self._pending:
            self.calls.append(call)
            self.arguments.append((*args, *kwargs.values()) if kwargs else args)
            if not self.results:
                self.results.append(self._call_function(call.name, args, kwargs))
                continue
            try:
                result = get_method(self.results[0], call.name)(*args, **kwargs)
            except self._tolerated as error:
                result = error
            if self._any_iterable and result is not self.results[0]:
                result = convert_to_lists(result)
            # A later call may change a list that this one returned.
            self.results.append(result[:] if type(result) is list else result)
        return self.results

    def execute_without_history(self) -> Any:
        """Like `execute_pending`, but retain neither an object's results nor the object."""
        if not self.results and len(self._pending) == 1:
            with suppress(self._tolerated):  # the error may be the answer
                return self.execute_pending()
            return None
        pending = iter(self._pending)
        if self.results:
            instance = self.results[0]
        else:
            call, args, kwargs = next(pending)
            instance = self._call_function(call.name, args, kwargs)
        for call, args, kwargs in pending:
            with suppress(self._tolerated):
                get_method(instance, call.name)(*args, **kwargs)
        return None

    def _copy_arguments(self, call: Call) -> tuple[tuple[Any, ...], dict[str, Any]]:
        if not call.kwargs and SCALAR_TYPES.issuperset(map(type, call.args)):
            return call.args, call.kwargs
        args = [
            Call(a.name, *self._copy_arguments(a)[0]) if type(a) is Call else a for a in call.args
        ]
        return self._copy(tuple(args)), self._copy(call.kwargs)

    def _call_function(self, name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
        values = [self._call_function(a.name, a.args, {}) if type(a) is Call else a for a in args]
        return getattr(self._code, name)(*values, **kwargs)


def get_method(instance: Any, name: str) -> Any:
    if name == "__iter__":  # exhaust it under the guard; list() would call len() too
        return lambda: [item for item in iter(instance)]  # noqa: C416
    if name == "__contains__":  # `in` takes any truth value
        return lambda item: item in instance
    return getattr(instance, name)


class _Snapshot:
    """A module's initial globals, to avoid recomputing a large table for every trial."""

    def __init__(self, module: ModuleType) -> None:
        self._module = module
        self._copy = Copier({}, {})
        names = {k: self._copy(v) for k, v in vars(module).items() if not k.startswith("__")}
        self._tables = {  # a shallow copy suffices for these, and is several times faster
            name: value
            for name, value in names.items()
            if type(value) is list and SCALAR_TYPES.issuperset(map(type, value))
        }
        self._globals = {name: value for name, value in names.items() if name not in self._tables}

    def restore(self) -> ModuleType:
        vars(self._module).update(self._copy(self._globals))
        vars(self._module).update({name: table.copy() for name, table in self._tables.items()})
        for value in self._globals.values():
            for member in [*vars(value).values()] if isinstance(value, type) else [value]:
                if callable(member) and hasattr(member, "cache_clear"):
                    member.cache_clear()
        return self._module


class _OutputCapture(io.RawIOBase):
    """Captures the start of what one call prints. `stream` replaces stdout and stderr."""

    name = "<stdout>"

    def __init__(self) -> None:
        self.stream = io.TextIOWrapper(self, "utf-8", "backslashreplace", write_through=True)
        self.clear()

    @property
    def text(self) -> str:
        return self._buffer.decode(errors="replace")

    def clear(self) -> None:
        self._buffer = b""

    def write(self, data: Any) -> int:
        if len(self._buffer) < _MAX_OUTPUT_BYTES:
            self._buffer += data[:_MAX_OUTPUT_BYTES]
        return len(data)

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """Stay open, even if the attempt wraps the stream's buffer again and drops its wrapper."""


@contextmanager
def _propagate_thread_errors(errors: list[BaseException]) -> Iterator[None]:
    """Collect uncaught exceptions of other threads in `errors`, and raise the first on exit.

    It replaces the block's own exception, which is usually a consequence: the result is missing.
    """

    def record_error(arguments: threading.ExceptHookArgs) -> None:
        if arguments.exc_value is not None and arguments.exc_type is not SystemExit:
            errors.append(arguments.exc_value)

    errors.clear()
    previous_hook, threading.excepthook = threading.excepthook, record_error
    try:
        yield
    except Exception:
        if not errors:
            raise
    finally:
        threading.excepthook = previous_hook
    if errors:
        raise errors[0]


@lru_cache(maxsize=8)  # programs share their compiled code only if they have the same editor
def _get_tree_editor(text: str, self_test_lines: frozenset[int]) -> Callable[..., None]:
    return partial(isolate_self_tests, text=text, lines=self_test_lines)


class Runner:
    def __init__(
        self,
        source: Source,
        *,
        names: Mapping[str, Any] = {},
        classes: Mapping[str, type] = {},
        any_iterable: bool = False,
        slow_import_steps: int = 200_000,
        self_test_lines: Collection[int] = (),
    ) -> None:
        """`names` are supplied as globals. `classes` are those of the arguments, such as nodes.

        With `any_iterable`, results are read as lists wherever they can be.
        A module whose import exceeds `slow_import_steps` is restored from a snapshot on reload.
        An error in a top-level statement that starts at one of `self_test_lines` is ignored.
        """
        self.source = source
        self.program = Program(
            source.text,
            str(source.path),
            _get_tree_editor(source.text, frozenset(self_test_lines)),
        )
        self.output = _OutputCapture()
        self.thread_errors: list[BaseException] = []  # uncaught, during the current call
        self._names = names
        self._classes = classes
        self._any_iterable = any_iterable
        self._slow_import_steps = slow_import_steps
        self._is_slow_to_import = False
        self._bounded_module: ModuleType | None = None
        self._snapshots: dict[bool, _Snapshot] = {}  # by `metered`

    def load(self, *, metered: bool, keep_prints: bool) -> ModuleType:
        """Return the module in its initial state, so that no cache can hide work."""
        if not keep_prints and metered in self._snapshots:
            return self._snapshots[metered].restore()
        with self.guard(Limits(_IMPORT_STEP_LIMIT)):
            module = self.program.load(metered=metered, show_prints=keep_prints, names=self._names)
        self.program.step_counter.called_builtins.clear()  # top-level tests are unrestricted
        self._is_slow_to_import |= self.program.step_counter.used_steps > self._slow_import_steps
        if self._is_slow_to_import and not keep_prints:
            self._snapshots[metered] = _Snapshot(module)
        return module

    def load_bounded(self) -> ModuleType:
        """Like `load`, for use with an `IterationLimit`. A slow import is not repeated."""
        if not (self._bounded_module and self._is_slow_to_import):
            with self.guard(Limits()):
                self._bounded_module = self.program.load_bounded(self._names)
        return self._bounded_module

    def create_executor(self, code: Any, tolerated: Any = ()) -> CallExecutor:
        """A method's exception of a `tolerated` type is recorded as its result."""
        local_classes = {name: getattr(code, name, cls) for name, cls in self._classes.items()}
        return CallExecutor(
            code, Copier(self._classes, local_classes), tolerated, self._any_iterable
        )

    def run(self, executor: CallExecutor, calls: Calls, limits: Limits) -> Run:
        """Execute `calls` after the executor's earlier ones, and count only their steps."""
        executor.prepare_calls(calls)
        error = None
        try:
            with self.guard(limits):
                results = executor.execute_pending()
                if self._any_iterable and len(results) == 1:
                    results[0] = convert_to_lists(results[0])
        except Exception as raised:
            error = raised
            if any(vars(base).keys() & {"__bool__", "__len__"} for base in type(error).__mro__):
                # The grader, pytest and `traceback` all treat a falsy exception as no exception.
                error = Fault("error", type(error).__name__).with_traceback(error.__traceback__)
        profile = StepProfile.from_counter(self.program.step_counter)
        self.program.step_counter.reset(DEFAULT_STEP_LIMIT)  # checks may call a result's methods
        outcome = tuple(executor.results), tuple(executor.arguments)
        if self._classes and not error:
            outcome = Copier(self._classes, self._classes)(outcome)
        return Run(tuple(executor.calls), outcome[0], error, outcome[1], self.output.text, profile)

    @contextmanager
    def guard(self, limits: Limits) -> Iterator[None]:
        """Apply `limits`, capture prints, and convert an exceeded limit or an exit to a fault."""
        counter = self.program.step_counter
        counter.reset(limits.steps, exact=limits.exact)
        random.seed(limits.seed)
        self.output.clear()
        previous_streams = sys.stdout, sys.stderr
        sys.stdout = sys.stderr = self.output.stream
        try:
            with (
                override_recursion_limit(limits.depth + _GRADER_FRAMES),
                _propagate_thread_errors(self.thread_errors),
            ):
                yield
            if counter.is_exhausted:
                raise StepLimitReached  # the attempt swallowed the first one
        except StepLimitReached as stop:
            raise self.build_step_limit_fault(stop) from None
        except SystemExit as stop:
            fault = Fault("error", "exit() ends the program instead of returning an answer")
            raise fault.with_traceback(stop.__traceback__) from None
        except BaseException as stop:
            # Anything else that is no `Exception` would stop pytest, and not just this test.
            may_be_sigint = signal.getsignal(signal.SIGINT) is not signal.SIG_IGN
            if may_be_sigint or isinstance(stop, Exception):
                raise
            raise Fault("error", type(stop).__name__).with_traceback(stop.__traceback__) from None
        finally:
            sys.stdout, sys.stderr = previous_streams

    def build_step_limit_fault(self, stop: StepLimitReached) -> StepLimitExceeded:
        lines = self.get_traceback_lines(stop)
        loop_line = self.program.step_counter.find_runaway_loop(list(dict.fromkeys(lines)))
        return StepLimitExceeded(loop_line or (lines[-1] if lines else None))

    def get_traceback_lines(self, error: BaseException) -> list[int]:
        """The learner's lines in the traceback, outermost first."""
        frames = traceback.walk_tb(error.__traceback__)
        return [line for frame, line in frames if frame.f_code.co_filename == self.program.filename]
