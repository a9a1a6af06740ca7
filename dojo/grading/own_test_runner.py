"""Run the learner's own tests with pytest, on their own answer or on a substitute."""

import ast
import inspect
import io
import os
import random
import sys
import time
import traceback
import warnings
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from dataclasses import dataclass, replace
from itertools import chain, repeat
from types import CodeType, ModuleType
from typing import Any
lazy import asyncio

import hypothesis
import pytest

from dojo.content import stubs
from dojo.content.catalog import Kata
from dojo.execution.attempt import Attempt, get_given_classes
from dojo.execution.binding import Binding
from dojo.execution.leetcode import get_implicit_globals
from dojo.execution.own_tests import plan_module
from dojo.execution.resource_limits import restart_timeout
from dojo.execution.runner import EXTENDED_RECURSION_LIMIT
from dojo.execution.self_tests import isolate_self_tests
from dojo.execution.source import Source
from dojo.execution.substitution import Substitute
from dojo.meter.iteration_limit import get_unlimited_globals, insert_iteration_checks
from dojo.results import Cause, Failure, OwnTestOptions, OwnTestResult, OwnTestRun
from dojo.values.formatting import show

_UNUSED_PLUGINS = (
    "cacheprovider faulthandler doctest junitxml pastebin stepwise setuponly setupplan "
    "legacypath unraisableexception threadexception warnings assertion terminalprogress terminal"
)
# Plugins that are slow to import, and the words without which a file cannot need them.
_OPTIONAL_PLUGINS = {
    "capture": ("capsys", "capfd"),
    "debugging": ("unittest",),  # the unittest plugin reads its options
    "logging": ("caplog",),
    "tmpdir": ("tmp_path",),
    "subtests": ("subtests", "subTest"),
}
_TEST_SECONDS = 3  # of CPU time for a loop; the watchdog, which ends the whole run, allows more
_CHUNK_SIZE = 1_000  # iterations between two readings of the clock
_FORMAT_HOOK = "__format_comparison__"
_MAX_OUTPUT_LENGTH = 2_000
_MAX_MESSAGE_LINES = 8
_MAX_LINE_LENGTH = 200


def run_own_tests(kata: Kata, source: Source, options: OwnTestOptions) -> OwnTestRun:
    sys.dont_write_bytecode = True
    sys.path += [str(directory) for directory in source.path.absolute().parents[:2]]
    sys.setrecursionlimit(EXTENDED_RECURSION_LIMIT)
    for name in ("PYTEST_ADDOPTS", "PYTEST_PLUGINS"):
        os.environ.pop(name, None)
    if "hypothesis" in source.text:
        _configure_hypothesis(shrink=not options.stops_at_failure)
    plugins = _UNUSED_PLUGINS.split()
    plugins += [
        n for n, words in _OPTIONAL_PLUGINS.items() if not any(w in source.text for w in words)
    ]
    arguments = ["-c", os.devnull, f"--rootdir={source.path.absolute().parent}", "--noconftest"]
    arguments += ["--disable-plugin-autoload", *(f"-pno:{name}" for name in plugins)]
    with warnings.catch_warnings(action="ignore"):
        runner = _TestRunner(kata, source, options)
        pytest.main(arguments, [runner])
    return OwnTestRun(runner.results, runner.unrun_count)


def _configure_hypothesis(*, shrink: bool) -> None:
    """Draw the same examples on every run, whatever the machine's load."""
    phases = [hypothesis.Phase.explicit, hypothesis.Phase.generate]
    hypothesis.settings.register_profile(
        "own_tests",
        hypothesis.settings.get_profile("default"),
        derandomize=True,
        deadline=None,
        report_multiple_bugs=False,
        phases=[*phases, hypothesis.Phase.shrink] if shrink else phases,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    hypothesis.settings.load_profile("own_tests")


class _Output(io.TextIOBase):
    """Keeps the start of what one test prints."""

    def __init__(self) -> None:
        self.text = ""

    def write(self, text: str) -> int:
        if len(self.text) < _MAX_OUTPUT_LENGTH:
            self.text += text[:_MAX_OUTPUT_LENGTH]
        return len(text)


class _LoopLimit:
    """Like an `IterationLimit`, but also on CPU time: a test's loop may do any work, or print."""

    def __init__(self, module: ModuleType) -> None:
        self._globals = vars(module)
        self.reset(0)

    def reset(self, limit: int) -> None:
        self.used_count = 0  # rounded up to whole chunks
        self.is_exceeded = False
        deadline = time.process_time() + _TEST_SECONDS

        def get_next_chunk() -> Iterator[bool] | None:
            self.used_count += _CHUNK_SIZE
            self.is_exceeded = self.used_count > limit or time.process_time() > deadline
            return None if self.is_exceeded else repeat(True, _CHUNK_SIZE)

        hook = chain.from_iterable(iter(get_next_chunk, None)).__next__
        self._globals.update(dict.fromkeys(get_unlimited_globals(), hook))


@dataclass
class _Outcome:
    error: BaseException | None = None
    is_skipped: bool = False


class _LoadedModule(pytest.Module):
    load: Callable[[], ModuleType]

    def _getobj(self) -> ModuleType:
        return self.load()


class _TestRunner:
    """A pytest plugin that collects one source, from its text and not from its file."""

    def __init__(self, kata: Kata, source: Source, options: OwnTestOptions) -> None:
        self.results: list[OwnTestResult] = []
        self.unrun_count = 0
        self._kata = kata
        self._source = source
        self._options = options
        self._outcome = _Outcome()
        self._is_stopped = False
        self._limits: list[_LoopLimit] = []
        self._substitute = None
        if options.substitute_text is not None:
            substitute_source = Source(kata.solution_path, options.substitute_text)
            self._substitute = Substitute(Attempt(kata, substitute_source))
            self._limits.append(_LoopLimit(self._substitute.module))

    def pytest_collection(self, session: pytest.Session) -> bool:
        module = self._load_tests()
        collector = _LoadedModule.from_parent(session, path=self._source.path.absolute())
        collector.load = lambda: module
        session.items = list(session.genitems(collector))
        return True

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            lines = report.longreprtext.strip().splitlines()[-_MAX_MESSAGE_LINES:]
            failure = Failure("error", "pytest cannot collect the tests", notes=lines)
            self._add_result(OwnTestResult(self._source.path.name, failure))

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        items = [item for item in session.items if self._is_selected(_get_test_name(item))]
        for index, item in enumerate(items):
            if self._is_stopped:
                self.unrun_count += len(items) - index
                break
            with self._run_test(_get_test_name(item)):
                next_item = items[index + 1] if index + 1 < len(items) else None
                item.ihook.pytest_runtest_protocol(item=item, nextitem=next_item)
        return True

    @pytest.hookimpl(wrapper=True)
    def pytest_pyfunc_call(self, pyfuncitem: pytest.Function) -> Generator[None, object, object]:
        if inspect.iscoroutinefunction(function := pyfuncitem.obj):
            pyfuncitem.obj = lambda **fixtures: asyncio.run(function(**fixtures))
        return (yield)

    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> Any:
        if not call.excinfo:
            return None
        is_skip = call.excinfo.errisinstance((pytest.skip.Exception, pytest.xfail.Exception))
        self._outcome.is_skipped |= is_skip or bool(item.get_closest_marker("xfail"))
        if self._outcome.error is None:
            self._outcome.error = call.excinfo.value
        # pytest's own report formats the whole traceback, which is slow and unused.
        assert call.when != "collect"
        return pytest.TestReport(item.nodeid, item.location, {}, "failed", None, call.when)

    def pytest_internalerror(self, excinfo: pytest.ExceptionInfo[BaseException]) -> bool:
        """A test can break pytest itself, and that must not end the command."""
        failure = _build_failure(self._source, excinfo.value, is_hung=False)
        self.results.append(OwnTestResult(self._source.path.name, failure))
        return True

    def _load_tests(self) -> ModuleType:
        """Import the source. With a substitute, it may import the answer, or not define it."""
        kata, names = self._kata, {}
        if self._substitute:
            text = self._options.answer_text or stubs.build_stub(kata)
            answer = Source(self._source.path.with_name(f"katas.{kata.name}"), text)
            names = get_given_classes(kata)
            names |= self._substitute.create_missing_names(Binding(kata, answer.tree))
            package = sys.modules["katas"] = ModuleType("katas")
            module = self._load_module(answer, f"katas.{kata.name}", names, runs_tests=False)
            vars(package).update({kata.name: module, "__path__": [*self._options.package_path]})
            sys.modules.setdefault(kata.name, module)
            names = {name: vars(module)[name] for name in names}
        return self._load_module(self._source, "own_tests", names, runs_tests=True)

    def _load_module(
        self, source: Source, name: str, names: dict[str, Any], *, runs_tests: bool
    ) -> ModuleType:
        """Execute one statement at a time, so that an error in one does not hide later tests."""
        tree = replace(source).tree  # a separate copy to edit
        binding = Binding(self._kata, tree)
        isolate_self_tests(tree, source.text, ())
        plan = plan_module(self._kata, tree)
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = str(source.path)
        if self._kata.policy.leetcode_conventions:
            vars(module).update(get_implicit_globals(tree, get_given_classes(self._kata)))
        vars(module).update(names | {_FORMAT_HOOK: _format_comparison})
        self._limits.append(_LoopLimit(module))
        for statement in plan.statements:
            is_test = statement in plan.assertions
            if is_test and (self._is_stopped or not runs_tests):
                self.unrun_count += runs_tests
                continue
            code = _compile_statement(statement, source)
            # The error of an example call, such as `print(two_sum([], 0))`, fails no test.
            is_reported = runs_tests and (is_test or not isinstance(statement, ast.Expr))
            with self._run_test(f"line {statement.lineno}", is_test, is_reported):
                exec(code, vars(module))
            if self._substitute:
                self._substitute.install(module, binding)
        for key, value in vars(module).items():
            if key.startswith("test") and key not in plan.test_names and inspect.isfunction(value):
                vars(value)["__test__"] = False
        return module

    @contextmanager
    def _run_test(
        self, name: str, is_test: bool = True, is_reported: bool = True
    ) -> Iterator[None]:
        """Run the block under the limits, and record its result. Only a test can pass."""
        restart_timeout()
        random.seed(0)
        for limit in self._limits:
            limit.reset(self._options.iteration_limit)
        outcome = self._outcome = _Outcome()
        try:
            with redirect_stdout(output := _Output()), redirect_stderr(output):
                yield
        except BaseException as error:
            outcome.error = error
        is_hung = any(x.is_exceeded for x in self._limits)
        has_failed = is_hung or outcome.error is not None
        if outcome.is_skipped or not (is_reported and (is_test or has_failed)):
            return
        failure = _build_failure(self._source, outcome.error, is_hung) if has_failed else None
        if failure:
            failure.prints = output.text
        iteration_count = sum(limit.used_count for limit in self._limits)
        is_black_box = bool(self._substitute and self._limits[0].used_count) and not (
            self._substitute and self._substitute.is_missing_attribute(outcome.error)
        )
        self._add_result(OwnTestResult(name, failure, iteration_count, is_black_box))

    def _add_result(self, result: OwnTestResult) -> None:
        if self._is_selected(result.name):
            self.results.append(result)
            if failure := result.failure:
                is_hung = failure.cause is Cause.NONTERMINATION
                self._is_stopped |= self._options.stops_at_failure
                self._is_stopped |= is_hung and self._options.stops_at_hang

    def _is_selected(self, name: str) -> bool:
        return self._options.names is None or name in self._options.names


def _get_test_name(item: pytest.Item) -> str:
    return item.nodeid.partition("::")[2]


def _compile_statement(statement: ast.stmt, source: Source) -> CodeType:
    for node in list(ast.walk(statement)):
        if isinstance(node, ast.Assert):
            _add_assertion_message(node)
    insert_iteration_checks(tree := ast.Module([statement], []))
    return compile(tree, str(source.path), "exec", dont_inherit=True)


def _add_assertion_message(node: ast.Assert) -> None:
    """Have a failed comparison show its operands. pytest does so only in files that it imports."""
    match node:
        case ast.Assert(ast.Compare(left, [operator], [right]) as comparison, None):
            template = ast.unparse(ast.Compare(ast.Name("{}"), [operator], [ast.Name("{}")]))
            comparison.left = ast.NamedExpr(ast.Name("__left__", ast.Store()), left)
            comparison.comparators = [ast.NamedExpr(ast.Name("__right__", ast.Store()), right)]
            operands: list[ast.expr] = [ast.Name("__left__"), ast.Name("__right__")]
            node.msg = ast.Call(ast.Name(_FORMAT_HOOK), [ast.Constant(template), *operands])


def _format_comparison(template: str, left: object, right: object) -> str:
    return f"assert {template.format(show(left), show(right))}"


def _build_failure(source: Source, error: BaseException | None, is_hung: bool) -> Failure:
    """Show only the frames in `source`: those of a substitute would reveal its code."""
    cause = error.__cause__ if is_hung and error and error.__cause__ else error  # in a generator
    frames = traceback.walk_tb(cause.__traceback__ if cause is not None else None)
    lines = [line for frame, line in frames if frame.f_code.co_filename == str(source.path)]
    if is_hung or error is None:
        headline = "never finishes: an infinite loop, or far too much work"
        failure = Failure("time", headline, cause=Cause.NONTERMINATION)
    else:
        headline, *notes = _describe_error(error)
        is_assertion = isinstance(error, AssertionError | pytest.fail.Exception)
        failure = Failure("answer" if is_assertion else "error", headline, notes=notes)
    failure.frames = [source.get_frame(line) for line in dict.fromkeys(lines[:1] + lines[-1:])]
    failure.line = lines[-1] if lines else None
    return failure


def _describe_error(error: BaseException) -> list[str]:
    message = ""
    with suppress(Exception):
        message = str(error).strip()
    if isinstance(error, pytest.FixtureLookupError):
        message = f"there is no fixture called {error.argname!r}"
    elif not (message and isinstance(error, AssertionError | pytest.fail.Exception)):
        message = f"{type(error).__name__}: {message}".removesuffix(": ")
    lines = [line.rstrip() for line in message.splitlines() if line.strip()][:_MAX_MESSAGE_LINES]
    for note in getattr(error, "__notes__", ()):  # Hypothesis's falsifying example
        lines.append(" ".join(str(note).split()).replace("( ", "(").replace(", )", ")"))
    return [x if len(x) <= _MAX_LINE_LENGTH else f"{x[:_MAX_LINE_LENGTH]}…" for x in lines]
