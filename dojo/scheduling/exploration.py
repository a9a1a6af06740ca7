"""Search the interleavings of a program, those with the fewest preemptions first.

The search is stateless: each execution starts again from the import, and follows a `Schedule`.
Interleavings that differ only in the order of independent operations are explored once.
"""

import ast
import gc
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from heapq import heappop, heappush
from math import inf
from types import ModuleType
from typing import Any

from dojo.scheduling import instrumentation, library
from dojo.scheduling.races import RaceDetector, Site
from dojo.scheduling.scheduler import Scheduler, VirtualThread, activate_scheduler

_PREEMPTION_COST = 3  # against 1 for any other choice that is not round-robin
# The work of an execution is in lines. These weights make it proportional to the CPU time.
_SWITCH_WORK = 5
_THREAD_WORK = 20


@dataclass(frozen=True)
class Schedule:
    """It determines an execution."""

    racy_sites: frozenset[Site] = frozenset()
    choices: Mapping[int, int] = field(default_factory=dict)  # point index → thread index


class ScheduledProgram:
    def __init__(self, tree: ast.Module, filename: str, names: Mapping[str, Any]) -> None:
        """It changes `tree` in place. `names` are the module's initial globals."""
        self.filename = filename
        self.first_lines = {
            line: node.lineno
            for node in ast.walk(tree)
            if isinstance(node, ast.stmt | ast.ExceptHandler)
            for line in range(node.lineno, (node.end_lineno or 0) + 1)
        }
        library.make_imports_eager(tree)
        self.code = instrumentation.instrument_tree(tree, filename)
        self.names = {**names, "__file__": filename, "__builtins__": library.BUILTINS}


class Execution:
    """One run of `program`. Where `schedule` has no choice, the first ready thread runs."""

    def __init__(self, program: ScheduledProgram, schedule: Schedule) -> None:
        self.schedule = schedule
        self.scheduler = Scheduler(self._choose_thread, program.filename, program.first_lines)
        self.racy_sites = set(schedule.racy_sites)
        self.preemption_indexes: list[int] = []  # in the scheduler's `steps`
        # For each point after the schedule's last choice: its index, whether another choice is a
        # preemption, and each ready thread's index with the state that choosing it leads to.
        self.branches: list[tuple[int, bool, list[tuple[int, int]]]] = []
        self._program = program
        self._last_choice_index = max(schedule.choices, default=-1)
        self._point_index = -1
        self._state = 0

    @contextmanager
    def activate(self) -> Iterator[None]:
        """Enclose the whole execution. No thread outlives the block."""
        was_collecting = gc.isenabled()
        gc.disable()  # a weak reference's callback may take a lock
        try:
            with activate_scheduler(self.scheduler):
                try:
                    yield
                finally:
                    self.scheduler.close()
        finally:
            library.reset_modules()
            if was_collecting:
                gc.enable()

    def load_module(self) -> ModuleType:
        """Call it in a virtual thread."""
        detector = RaceDetector(self.scheduler, self.racy_sites)
        module = sys.modules[self._program.names["__name__"]] = ModuleType("")
        vars(module).update(self._program.names)
        vars(module)[instrumentation.LINE_HOOK] = self.scheduler.enter_line
        vars(module)[instrumentation.ACCESS_HOOK] = detector.access
        vars(module)[instrumentation.REPEAT_HOOK] = detector.repeat_accesses
        exec(self._program.code, vars(module))
        return module

    @property
    def work(self) -> int:
        scheduler = self.scheduler
        overhead = _SWITCH_WORK * scheduler.switch_count + _THREAD_WORK * scheduler.thread_count
        return scheduler.line_count + overhead

    def _choose_thread(self, ready: list[VirtualThread], is_running: bool) -> VirtualThread:
        self._point_index += 1
        chosen = ready[0]
        if self._point_index > self._last_choice_index:
            states = [(thread.index, self._state ^ thread.next_operation_hash) for thread in ready]
            self.branches.append((self._point_index, is_running, states))
        elif index := self.schedule.choices.get(self._point_index):
            chosen = next((thread for thread in ready if thread.index == index), chosen)
            if is_running:
                self.preemption_indexes.append(len(self.scheduler.steps))
        self._state ^= chosen.next_operation_hash
        return chosen


def explore_schedules[Result](
    program: ScheduledProgram, run: Callable[[Execution], Result], max_work: float
) -> Iterator[tuple[Execution, Result]]:
    """Yield each execution with the result of `run`, until none is left or `max_work` is spent."""
    frontier: list[tuple[int, int, Schedule]] = [(0, 0, Schedule())]
    costs: dict[int, int] = {}  # the lowest at which each state was reached
    work = 0
    while frontier and work <= max_work:
        cost, state, schedule = heappop(frontier)  # the state's hash spreads out the ties
        if costs.get(state, cost) < cost:
            continue
        execution = Execution(program, schedule)
        result = run(execution)
        yield execution, result
        if execution.racy_sites != schedule.racy_sites:  # there are new points, so start again
            frontier, costs = [(0, 0, Schedule(frozenset(execution.racy_sites)))], {}
            continue
        work += execution.work
        for point_index, is_preemption, states in execution.branches:
            (_, default_state), *alternatives = states
            new_cost = cost + (_PREEMPTION_COST if is_preemption else 1)
            for thread_index, state in alternatives:
                if new_cost < costs.get(state, inf):
                    costs[state] = new_cost
                    choices = {**schedule.choices, point_index: thread_index}
                    heappush(frontier, (new_cost, state, Schedule(schedule.racy_sites, choices)))
            if costs.get(default_state, inf) <= cost:
                break  # the rest of this execution repeats another
            costs[default_state] = cost
