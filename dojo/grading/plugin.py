"""The pytest plugin behind every drill: the `kata` fixture, the stages, and readable failures."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pytest

from dojo.checks.cases import Case
from dojo.checks.context import CheckFailed, GradingContext
from dojo.checks.interleavings import InterleavingFailed, shrink_interleaving
from dojo.checks.recorder import CallRecorder
from dojo.content import catalog
from dojo.drill import Drill
from dojo.drill.base import is_test_applicable
from dojo.errors import LibraryMissing
from dojo.execution.attempt import Attempt
from dojo.execution.faults import ATTEMPT_ERRORS, DrillError, StubCalled
from dojo.execution.resource_limits import TIME_LIMIT, call_with_large_stack
from dojo.execution.source import is_started, read_gradable_attempt
from dojo.grading import diagnosis, shrinking
from dojo.grading.missing_result import explain_missing_result
from dojo.results import ALL_STAGES, CheckStatus, Failure, Verdict
from dojo.values.calls import Run
from dojo.workspace.files import Workspace


@dataclass(frozen=True)
class ItemResult:
    context: GradingContext
    failure: Failure | None = None
    run: Run | None = None  # the one that the failure shows
    case: Case | None = None  # the input of `run`
    called_stub: bool = False
    interleaving: InterleavingFailed | None = None  # instead of `run`, in a concurrent drill

    @property
    def status(self) -> CheckStatus:
        return "failed" if self.failure else "unwritten" if self.called_stub else "passed"


# A grader sets these on the config. ON_FAILURE receives a failure before it is shrunk, and
# returns whether to shrink it.
ATTEMPT = pytest.StashKey[Attempt]()
ON_FAILURE = pytest.StashKey[Callable[[Failure], bool]]()
RESULT = pytest.StashKey[ItemResult]()  # on a test that has run

# Freed at a failure, so that an attempt that has exhausted the memory can still be reported.
_MEMORY_RESERVE = [bytes(32 * 2**20)]


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--solutions", action="store_true", help="run the drills on the references")


def pytest_configure(config: pytest.Config) -> None:
    for stage in ALL_STAGES:
        config.addinivalue_line("markers", f"{stage}: a stage of a drill")


def get_stage(item: pytest.Item) -> str | None:
    """Return None for a test outside a drill."""
    marked_stage = next(
        (mark.name for mark in item.iter_markers() if mark.name in ALL_STAGES), None
    )
    return marked_stage or ("answers" if "kata" in getattr(item, "fixturenames", ()) else None)


def get_drill_class(item: pytest.Item) -> type[Drill] | None:
    cls = getattr(item, "cls", None)
    return cls if cls and issubclass(cls, Drill) else None


def get_level_number(item: pytest.Item) -> int:
    return (get_drill_class(item) or Drill).level


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    items[:] = [item for item in items if _is_applicable(item)]
    files = {path: rank for rank, path in enumerate(dict.fromkeys(item.path for item in items))}
    stages = {stage: rank for rank, stage in enumerate([None, *ALL_STAGES])}
    items.sort(key=lambda item: (files[item.path], get_level_number(item), stages[get_stage(item)]))
    for item in filter(get_stage, items):
        # Wall-clock time, with a margin for machine load. A worker counts CPU time instead.
        item.add_marker(pytest.mark.timeout(4 * TIME_LIMIT, func_only=True))


def _is_applicable(item: pytest.Item) -> bool:
    drill = get_drill_class(item)
    return drill is None or is_test_applicable(drill, getattr(item, "originalname", item.name))


@pytest.fixture(scope="module")
def attempt(request: pytest.FixtureRequest) -> Attempt:
    """The attempt at the kata that the drill is named after."""
    if ATTEMPT in request.config.stash:
        return request.config.stash[ATTEMPT]
    kata = catalog.find_kata_by_drill(request.path)
    uses_solution = request.config.getoption("solutions")
    learner_path = Path(request.config.rootpath, "katas", f"{kata.name}.py")
    try:
        result = read_gradable_attempt(kata, kata.solution_path if uses_solution else learner_path)
    except LibraryMissing as error:
        pytest.skip(str(error))
    if not is_started(result):
        pytest.skip("to do")
    if not uses_solution:
        Workspace(request.config.rootpath).save_snapshot(kata)
    if isinstance(result, Verdict):
        pytest.fail(result.failures[0].message, pytrace=False)
    return Attempt(kata, result)


@pytest.fixture
def kata(request: pytest.FixtureRequest, attempt: Attempt) -> CallRecorder:
    level = get_level_number(request.node)
    if level > 1 and ATTEMPT not in request.config.stash:
        _require_earlier_levels(request, attempt)
    return CallRecorder(GradingContext(attempt.get_level(level)))


def _require_earlier_levels(request: pytest.FixtureRequest, attempt: Attempt) -> None:
    """Under bare pytest, skip a level that is not reached yet, and reveal one that is."""
    if request.config.getoption("solutions"):
        return
    level = get_level_number(request.node)
    siblings = (item for item in request.session.items if item.path == request.path)
    results = [item.stash.get(RESULT, None) for item in siblings if get_level_number(item) < level]
    if not results or not all(result and result.status == "passed" for result in results):
        pytest.skip(f"level {level - 1} has not passed")
    Workspace(request.config.rootpath).record_levels_passed(attempt.kata, level - 1)


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem: pytest.Function) -> Generator[None, object, object]:
    recorder = pyfuncitem.funcargs.get("kata")
    if not isinstance(recorder, CallRecorder):
        return (yield)
    context, test_function = recorder.grading_context, pyfuncitem.obj
    pyfuncitem.obj = partial(call_with_large_stack, test_function)
    try:
        result = yield
    except DrillError:
        raise
    except (*ATTEMPT_ERRORS, pytest.fail.Exception) as error:
        _MEMORY_RESERVE.clear()
        failed = error if isinstance(error, CheckFailed) else CheckFailed(error, recorder.last_run)
    else:
        pyfuncitem.stash[RESULT] = ItemResult(context)
        return result
    finally:
        pyfuncitem.obj = test_function
    # Outside `except`, the attempt's exception is not chained to those raised by shrinking.
    item_result = call_with_large_stack(_analyze_failure, pyfuncitem, recorder, failed)
    pyfuncitem.stash[RESULT] = item_result
    if not (failure := item_result.failure):
        pytest.skip("not written yet")
    frames = [f"{context.attempt.source.path}:{line}: {text}" for line, text in failure.frames]
    pytest.fail("\n".join([failure.message, *frames, failure.prints]).rstrip(), pytrace=False)


def _analyze_failure(
    item: pytest.Function, recorder: CallRecorder, failed: CheckFailed
) -> ItemResult:
    context = recorder.grading_context
    attempt, error, run, case = context.attempt, failed.error, failed.run, failed.case
    if isinstance(error, InterleavingFailed):
        return _analyze_interleaving(item, context, error)
    if isinstance(error, StubCalled) or attempt.is_raised_by_stub(error):
        return ItemResult(context, called_stub=True)
    failure = diagnosis.diagnose_error(attempt, error, run)
    if run is None and failure.frames and failure.kind == "error":
        failure.notes += diagnosis.locate_unrecorded_call(attempt, error)
    if run and recorder.run_before_reimport:
        diagnosis.add_run_before_reimport(attempt, failure, recorder.run_before_reimport)
    should_shrink = item.config.stash.get(ON_FAILURE, lambda _: True)(failure)
    if not should_shrink or failure.by_the_clock or failure.kind == "space" or run is None:
        return ItemResult(context, failure, run, case)
    if case:
        original = shrinking.Counterexample(case, error, run, attempt)
        if (smallest := shrinking.shrink(original)) is not original:
            run, case = smallest.run, smallest.case
            failure = diagnosis.diagnose_error(smallest.attempt, smallest.error, run)
    if failure.kind in ("answer", "error"):
        notes = diagnosis.explain_irreproducibility(attempt, run)
        if notes and case and (paired := diagnosis.diagnose_persistent_state(attempt, case)):
            return ItemResult(context, paired, run, case)
        if case and not notes:
            notes = diagnosis.explain_self_test_state(attempt, case)
        failure.notes += notes or explain_missing_result(attempt, failure, run, case)
        failure.notes += diagnosis.explain_identity_comparison(attempt.source, case) if case else []
    return ItemResult(context, failure, run, case)


def _analyze_interleaving(
    item: pytest.Function, context: GradingContext, failed: InterleavingFailed
) -> ItemResult:
    # pytest reads every attribute of a plugin, which would resolve a lazy import.
    from dojo.grading.interleaving_report import diagnose_interleaving

    attempt = context.attempt
    if attempt.is_raised_by_stub(failed.error):
        return ItemResult(context, called_stub=True)
    failure = diagnose_interleaving(attempt, failed)
    if item.config.stash.get(ON_FAILURE, lambda _: True)(failure) and failure.kind != "space":
        failed = shrink_interleaving(attempt, failed)
        failure = diagnose_interleaving(attempt, failed)
    return ItemResult(context, failure, interleaving=failed)
