"""Drills for concurrent code. Every call runs under the deterministic scheduler."""

from collections.abc import Iterable
from typing import Any, ClassVar

from dojo.checks.cases import get_cases
from dojo.checks.histories import (
    History,
    Operation,
    WouldBlock,
    check_linearizable,
    expect_finished,
)
from dojo.checks.interleavings import check_interleavings
from dojo.checks.scenarios import Scenario, ScenarioCheck
from dojo.drill import stage
from dojo.drill.base import Drill
from dojo.scheduling.scheduler import get_scheduler

__all__ = [
    "ConcurrentDrill",
    "History",
    "Operation",
    "Scenario",
    "WouldBlock",
    "expect_finished",
    "record_event",
    "sleep",
]


def record_event(text: str) -> int:
    """Add `text` to the reported interleaving, and return its logical timestamp."""
    return get_scheduler().record_event(text)


def sleep(seconds: float) -> None:
    """Block the calling virtual thread. The clock advances only when no thread can run."""
    get_scheduler().sleep(seconds)


class ConcurrentDrill(Drill):
    """docs/drills.md explains each fact."""

    allows_polling: ClassVar[bool] = True

    def scenarios(self) -> Iterable[Scenario]:
        return ()

    def check_history(self, history: History) -> None:
        check_linearizable(self.get_spec(), history)

    def convert_example(self, *args: Any) -> Scenario:
        """Return the scenario for the arguments of a doctest's function, or for its `Script`."""
        [script] = args
        return Scenario(script.new, before=script.steps)

    @stage.examples
    def test_examples(self) -> None:
        examples = get_cases(self.get_spec()).examples
        self._check_scenarios(self.convert_example(*case.args) for case in examples)

    @stage.answers
    def test_interleavings(self) -> None:
        self._check_scenarios(self.scenarios())

    # These would run the attempt on real threads.
    test_search = test_remarks = None  # type: ignore[assignment]

    def _check_scenarios(self, scenarios: Iterable[Scenario]) -> None:
        for scenario in scenarios:
            check = ScenarioCheck(
                self.get_spec(), scenario, self.check_history, self.allows_polling
            )
            check_interleavings(self.kata.grading_context, check)
