"""Virtual threads and a virtual clock. Each thread is a greenlet, so exactly one runs at a time.

A thread gives up control only at a *scheduling point*: before an operation on a `Resource`. The
code between two points touches nothing that another thread can observe, so it needs no choice.
"""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from math import inf
from types import FrameType

from greenlet import getcurrent, greenlet

MAX_LINE_COUNT = 20_000  # beyond it, an execution is nonterminating
_SLICE_LINE_COUNT = 200  # then another thread runs, so that a spinning one cannot starve it
_SLICE_SECONDS = 0.01
_MAX_IDLE_TICKS = 24  # a thread that wakes this often without progress is polling forever
_MAX_LATENESS_SECONDS = 20

# Gets the ready threads in round-robin order, and whether the first is the running one.
type ChooseThread = Callable[[list[VirtualThread], bool], VirtualThread]


class Aborted(BaseException):
    """Unwinds a thread that is unfinished when its execution ends."""


class StepKind(Enum):
    LINE = auto()
    PREEMPTED = auto()  # in the middle of a line
    WAITS = auto()
    RESUMES = auto()
    EVENT = auto()


@dataclass(eq=False, slots=True)
class Step:
    actor: str  # the name of a thread or of an asyncio task
    kind: StepKind
    line: int = 0
    text: str = ""  # of an event


@dataclass(eq=False, slots=True)
class Resource:
    """A lock or a memory location."""

    history_hash: int = 0  # equal for interleavings that differ only in independent operations


def _always() -> bool:
    return True


def _never() -> bool:
    return False


@dataclass(eq=False, slots=True)
class VirtualThread:
    index: int
    get_name: Callable[[], str]
    greenlet: greenlet
    history_hash: int
    # A vector clock as a bit set: an epoch is a thread's run between two releases, and has one bit.
    epoch: int
    known_epochs: int  # those that happen before the current one
    is_ready: Callable[[], bool] = _always
    deadline: float = inf
    resource: Resource | None = None  # of the next operation; with none, it runs when it can
    is_preemptible: bool = False  # False inside a library call, which is atomic until it blocks
    line: int = 0  # at which it is suspended; 0 if none of the program's code is on its stack
    is_yielding: bool = False
    has_passed_point: bool = False
    deferred_steps: list[Step] = field(default_factory=list)
    # Encloses each suspension, since all greenlets share one real thread's state.
    hide_thread_state: Callable[[], AbstractContextManager[None]] = nullcontext

    @property
    def is_sleeping(self) -> bool:
        return self.is_ready is _never

    @property
    def next_operation_hash(self) -> int:
        assert self.resource
        return hash((self.history_hash, self.resource.history_hash))


class Scheduler:
    """One execution. Every thread switches back to the caller of `run_until_idle`."""

    def __init__(self, choose: ChooseThread, filename: str, first_lines: Mapping[int, int]) -> None:
        """`first_lines` maps each line of `filename` to the first line of its statement."""
        self.now = 0.0
        self.threads: list[VirtualThread] = []  # the unfinished ones
        self.steps: list[Step] = []
        self.line_count = self.switch_count = self.thread_count = self.event_count = 0
        self.uncaught_errors: list[BaseException] = []
        self.is_closed = False
        self.observe_step: Callable[[Step | None, FrameType | None], None] | None = None
        self.current = VirtualThread(0, lambda: "grader", getcurrent(), 0, 1, 1)
        self._hub = self._last_chosen = self.current
        self._choose = choose
        self._filename = filename
        self._first_lines = first_lines
        self._name_counts: dict[str, int] = {}
        self._ids: dict[int, tuple[int, object]] = {}
        self._last_epoch = 1
        self._slice_end = _SLICE_LINE_COUNT
        self._idle_ticks = 0
        self._unstarted_line: Step | None = None  # entered, with none of its operations done
        self._resume_index = 0  # in `steps`

    @property
    def is_runaway(self) -> bool:
        return self.line_count > MAX_LINE_COUNT

    # Called by the grader.

    def run_until_idle(self, is_done: Callable[[], bool], *, expire_timeouts: bool = True) -> None:
        """Run until no thread is ready. Unless `is_done`, advance the clock and continue."""
        self._idle_ticks = 0
        while not self.is_runaway and not self.uncaught_errors:
            if thread := self._select_thread():
                self._resume_thread(thread)
            elif is_done() or not self._advance_clock(expire_timeouts):
                break
        self.current = self._hub
        self._hub.known_epochs = 2 * self._last_epoch - 1
        self.start_epoch()

    def list_final_steps(self) -> list[Step]:
        """Return `steps`, followed by those that lead each blocked thread to its lock."""
        steps = self.steps.copy()
        for thread in self.threads:
            if thread.resource and thread.line and not thread.is_ready():
                steps += thread.deferred_steps
                steps.append(Step(thread.get_name(), StepKind.WAITS, thread.line))
        return steps

    def close(self) -> None:
        """Unwind the unfinished threads. Every later line and wait raises `Aborted`."""
        self.is_closed, self._slice_end = True, 0
        self.steps, self.uncaught_errors, self.observe_step = [], [], None
        for thread in self.threads:
            self.current = thread
            with suppress(Aborted, Exception):
                thread.greenlet.throw(Aborted)

    # Called by a thread.

    def spawn(self, function: Callable[[], object], name: str) -> VirtualThread:
        parent = self.current
        self.thread_count += 1
        self._last_epoch *= 2
        parent.history_hash = hash((parent.history_hash, self.thread_count))
        thread = VirtualThread(
            index=self.thread_count,
            get_name=lambda: name,
            greenlet=greenlet(function, self._hub.greenlet),
            history_hash=~parent.history_hash,
            epoch=self._last_epoch,
            known_epochs=parent.known_epochs | self._last_epoch,
        )
        self.threads.append(thread)
        self.start_epoch()
        return thread

    def create_name(self, prefix: str) -> str:
        self._name_counts[prefix] = count = self._name_counts.get(prefix, 0) + 1
        return f"{prefix} {count}"

    def get_id(self, value: object) -> int:
        """Replaces `id`, since an order by address would differ between runs."""
        return self._ids.setdefault(id(value), (len(self._ids) + 1, value))[0]

    def start_epoch(self) -> None:
        self._last_epoch *= 2
        self.current.epoch = self._last_epoch
        self.current.known_epochs |= self._last_epoch

    def enter_line(self, line: int) -> bool:
        """The hook before each statement. It returns True, so that it can precede a condition."""
        self.line_count += 1
        self.steps.append(step := Step(self.current.get_name(), StepKind.LINE, line))
        self._unstarted_line = step
        if self.line_count > self._slice_end:
            self._end_slice()
        if self.observe_step:
            self.observe_step(step, sys._getframe(1))
        return True

    def record_event(self, text: str) -> int:
        """Add `text` to the steps, as progress. Return its logical timestamp."""
        self.steps.append(Step(self.current.get_name(), StepKind.EVENT, text=text))
        self._unstarted_line, self._idle_ticks = None, 0
        self.event_count += 1
        return self.event_count

    def sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self.current.is_yielding |= seconds == 0
        self.wait(None if seconds else Resource(), _never, seconds)
        self.current.is_preemptible = True

    def wait(
        self,
        resource: Resource | None,
        is_ready: Callable[[], bool] = _always,
        timeout: float = inf,
    ) -> None:
        """Suspend the current thread until `is_ready` or `timeout`.

        With a `resource`, this is a scheduling point.
        """
        thread = self.current
        if self.is_closed or thread is self._hub:
            if is_ready():
                return
            raise Aborted
        thread.resource, thread.is_ready, thread.deadline = resource, is_ready, self.now + timeout
        frame = sys._getframe(1) if resource or not is_ready() else None
        while frame and frame.f_code.co_filename != self._filename:
            frame = frame.f_back
        thread.line = self._first_lines.get(frame.f_lineno, 0) if frame else 0
        self._record_suspension(thread)
        with thread.hide_thread_state():
            self._hub.greenlet.switch()
        self.steps += thread.deferred_steps
        self._unstarted_line = self.steps[-1] if thread.deferred_steps and not resource else None
        if self.observe_step and thread.line:
            self.observe_step(thread.deferred_steps[-1], frame)
        thread.deferred_steps = []

    def _record_suspension(self, thread: VirtualThread) -> None:
        """Move the steps that have had no effect yet to where `thread` resumes."""
        unstarted, line = self._unstarted_line, thread.line
        is_unstarted = unstarted is not None and unstarted.line == line
        if thread.resource and not thread.has_passed_point:
            thread.deferred_steps = self.steps[self._resume_index :]
            del self.steps[self._resume_index :]
        elif thread.resource and is_unstarted:
            thread.deferred_steps = [self.steps.pop()]
        if line and not (thread.resource and is_unstarted and thread.deferred_steps):
            if not thread.deferred_steps:
                kind = StepKind.PREEMPTED if thread.is_ready() else StepKind.WAITS
                self.steps.append(Step(thread.get_name(), kind, line))
            thread.deferred_steps.append(Step(thread.get_name(), StepKind.RESUMES, line))
        thread.has_passed_point |= thread.resource is not None or not thread.is_ready()

    def _end_slice(self) -> None:
        if self.is_closed:
            raise Aborted
        self.now += _SLICE_SECONDS
        self._slice_end = self.line_count + _SLICE_LINE_COUNT
        self.current.is_yielding = True
        self.wait(Resource())

    def _select_thread(self) -> VirtualThread | None:
        now, previous = self.now, self._last_chosen
        ready = [thread for thread in self.threads if thread.deadline <= now or thread.is_ready()]
        for thread in reversed(ready):  # a new thread runs before its parent continues
            if not thread.resource:
                return thread
        if not ready:
            return None
        is_running = not previous.is_yielding and previous in ready
        if len(ready) > 1:
            first_index = previous.index + (not is_running)
            ready.sort(key=lambda thread: thread.index < first_index)
        previous.is_yielding = False
        chosen = self._last_chosen = self._choose(ready, is_running)
        chosen.history_hash, chosen.is_yielding = chosen.next_operation_hash, False
        if chosen is not previous:
            self._slice_end = self.line_count + _SLICE_LINE_COUNT
        return chosen

    def _resume_thread(self, thread: VirtualThread) -> None:
        self.current, self._resume_index, self._unstarted_line = thread, len(self.steps), None
        self.switch_count += 1
        thread.greenlet.switch()
        if self.observe_step:
            self.observe_step(None, None)
        if thread.greenlet.dead:
            self.threads.remove(thread)

    def _advance_clock(self, expire_timeouts: bool) -> bool:
        """Any timer may fire late. Each tick without progress is later, to shorten polling."""
        waiting = [thread for thread in self.threads if expire_timeouts or thread.is_sleeping]
        deadline = min((thread.deadline for thread in waiting), default=inf)
        if deadline == inf or self._idle_ticks == _MAX_IDLE_TICKS:
            return False
        self.now = max(deadline, self.now + min(0.001 * 4**self._idle_ticks, _MAX_LATENESS_SECONDS))
        self._idle_ticks += 1
        return True


# Outside an execution, a lock that is free can be used, and any wait raises `Aborted`.
INACTIVE = Scheduler(lambda ready, _: ready[0], "", {})
INACTIVE.close()
_active_schedulers = [INACTIVE]


def get_scheduler() -> Scheduler:
    return _active_schedulers[-1]


@contextmanager
def activate_scheduler(scheduler: Scheduler) -> Iterator[None]:
    _active_schedulers.append(scheduler)
    try:
        yield
    finally:
        _active_schedulers.pop()
