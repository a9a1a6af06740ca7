"""The events of a live session, and their source: keys, saves, verdicts and clock ticks."""

import multiprocessing
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.connection import wait
from pathlib import Path
from queue import SimpleQueue
from typing import Self

import watchfiles

from dojo.content.catalog import Kata
from dojo.errors import SetupError
from dojo.execution.own_tests import has_tests
from dojo.execution.source import MAX_BYTES, Source
from dojo.results import ALL_STAGES, Explanation, OwnTestReport, Verdict
from dojo.workers import cache, forkserver, pool
from dojo.workers.own_tests import report_own_tests
from dojo.workers.pool import LiveGrader
from dojo.workspace.files import Workspace


@dataclass(frozen=True)
class Opened:
    """The view is displayed, so slow work may start."""


@dataclass(frozen=True)
class Key:
    name: str  # a character, or `enter`, `escape` or `backspace`


@dataclass(frozen=True)
class Saved:
    kata: Kata


@dataclass(frozen=True)
class Graded:
    """A verdict to display. Another may follow, with a smaller failing input."""

    kata: Kata
    verdict: Verdict
    text: str = ""  # the graded source, or empty if it was unreadable
    is_full_run: bool = True  # False if only the statement's examples ran
    levels_before: int | None = 0  # how many levels earlier versions of the file have passed

    @property
    def shows_failure(self) -> bool:
        """A failure at a level that has only now been revealed is not shown."""
        verdict = self.verdict
        return bool(verdict.failures) and not verdict.is_level_unlocked(self.levels_before)


@dataclass(frozen=True)
class Concluded:
    """The final verdict on a save has been displayed, so the session can act on it."""

    graded: Graded


@dataclass(frozen=True)
class Explained:
    graded: Graded
    explanation: Explanation


@dataclass(frozen=True)
class Tested:
    """The tests in the graded file have run."""

    graded: Graded
    report: OwnTestReport


@dataclass(frozen=True)
class Tick:
    """No verdict is pending; the clock may need an update."""


Event = Opened | Key | Saved | Graded | Concluded | Explained | Tested | Tick


_DEBOUNCE_SECONDS = 0.2  # how long a file may be empty or missing during a save


class _SaveDetector:
    """Compares file contents, so it depends on neither notifications nor timestamps."""

    def __init__(self, paths: list[Path]) -> None:
        self._contents = {path: _read_bytes(path) for path in paths}
        self._empty_since: dict[Path, float] = {}

    def poll_changes(self) -> list[Path]:
        """Return the paths whose contents changed since they were last returned."""
        changed_paths = []
        for path, previous in self._contents.items():
            content = _read_bytes(path)
            if not content:
                now = time.monotonic()
                if now - self._empty_since.setdefault(path, now) < _DEBOUNCE_SECONDS:
                    continue
            else:
                self._empty_since.pop(path, None)
            if content != previous:
                self._contents[path] = content
                changed_paths.append(path)
        return changed_paths


@contextmanager
def _watch_directory(directory: Path, on_change: Callable[[], None]) -> Iterator[None]:
    """Call `on_change`, from another thread, when the OS reports a change in `directory`."""
    stop = threading.Event()

    def forward_changes() -> None:
        # Watch the directory, since a save by rename replaces the file. If the OS has no
        # watches left, polling on each tick still detects the save.
        with suppress(OSError):
            for _ in watchfiles.watch(directory, step=3, stop_event=stop, force_polling=False):
                on_change()

    thread = threading.Thread(target=forward_changes, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def _read_bytes(path: Path) -> bytes | None:
    with suppress(OSError), path.open("rb") as file:
        return file.read(MAX_BYTES + 1)
    return None


_TICK_SECONDS = 0.25  # the interval between checks of the clock and the files
_POLL_SECONDS = 0.03


class EventSource:
    """Alternate `wait` and `drain_events`. `wait` is read-only, so any thread may call it."""

    def __init__(self, workspace: Workspace, katas: list[Kata], *, poll: bool = False) -> None:
        self.defers_saves = False  # if set, saves are reported only once it is cleared
        self._workspace = workspace
        self._katas = {workspace.get_path(kata): kata for kata in katas}
        self._save_detector = _SaveDetector(list(self._katas))
        self._poll = poll
        self._grader = LiveGrader()
        self._current_job: tuple[Kata, tuple[str, ...]] | None = None
        self._immediate_verdict: Verdict | None = None  # one that needed no worker
        self._levels_before: int | None = 0  # of the current job's kata
        self._final_result: Graded | None = None
        self._pending_saves: list[Kata] = []
        self._queue: SimpleQueue[Event] = SimpleQueue()
        self._wakeup_reader, self._wakeup_writer = multiprocessing.Pipe(duplex=False)
        self._wakeup_pending = threading.Lock()  # one byte at most, so the pipe never fills
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        forkserver.warm_up()  # it needs the real stderr, which the full-screen view replaces
        self._cleanup.enter_context(closing(self._grader))
        if not self._poll:
            self._cleanup.enter_context(
                _watch_directory(self._workspace.katas_directory, self._send_wakeup)
            )
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    @property
    def is_grading(self) -> bool:
        return self._current_job is not None

    def post_event(self, event: Event) -> None:
        """Add an event, from any thread."""
        self._queue.put(event)
        self._send_wakeup()

    def grade(self, kata: Kata, stages: tuple[str, ...] = ALL_STAGES) -> None:
        """Start grading the kata's current file, and cancel any grading in progress."""
        self._current_job = self._immediate_verdict = None
        path = self._workspace.get_path(kata)
        try:
            self._immediate_verdict = self._grader.start(kata, path, stages)
        finally:
            self._workspace.save_snapshot(kata)  # while the worker is already grading
        self._current_job = kata, stages
        self._levels_before = self._workspace.get_levels_before(kata)

    def prepare(self, kata: Kata) -> None:
        """Start an idle worker for the kata's next save."""
        self._grader.prepare(kata)

    def explain(self, graded: Graded) -> None:
        """Explain a failure in a background thread, and post `Explained` with the result."""

        def run_explainer() -> None:
            with suppress(SetupError):  # canceled, or else the next grading reports it
                explanation = pool.explain(graded.kata, self._workspace.get_path(graded.kata))
                self.post_event(Explained(graded, explanation))

        self._start_thread(run_explainer)

    def run_own_tests(self, graded: Graded) -> None:
        """Run any tests in the graded file in a background thread, and post `Tested`."""

        def run_tests(source: Source) -> None:
            with suppress(SetupError):  # as in `explain`
                if report := report_own_tests(graded.kata, source):
                    self.post_event(Tested(graded, report))

        source = self._grader.source
        if source and source.text == graded.text and has_tests(graded.kata, source):
            self._start_thread(lambda: run_tests(source))

    def wait(self) -> None:
        """Block until an event is pending, for one tick at most."""
        if not (self._immediate_verdict or self._final_result or self._peek_next_save()):
            wait(
                [self._wakeup_reader, *self._grader.handles],
                _POLL_SECONDS if self._poll else _TICK_SECONDS,
            )

    def drain_events(self) -> Iterator[Event]:
        """Yield the pending events. A verdict comes last, so that nothing delays its display."""
        if self._final_result:
            yield self._conclude_grading(self._final_result)
        if has_wakeup := self._wakeup_reader.poll():
            self._wakeup_reader.recv_bytes()
            self._wakeup_pending.release()
        while not self._queue.empty():
            yield self._queue.get()
        if not self.defers_saves and (has_wakeup or self._poll or not self._has_verdict()):
            changed = [self._katas[path] for path in self._save_detector.poll_changes()]
            self._pending_saves += [kata for kata in changed if kata not in self._pending_saves]
        if kata := self._peek_next_save():
            self._pending_saves.remove(kata)
            yield Saved(kata)
        yield self._receive_verdict() if self._has_verdict() else Tick()

    def _start_thread(self, target: Callable[[], None]) -> None:
        thread = threading.Thread(target=target)
        thread.start()
        self._cleanup.callback(_cancel_thread, thread)

    def _has_verdict(self) -> bool:
        return bool(self._immediate_verdict or wait(self._grader.handles, 0))

    def _peek_next_save(self) -> Kata | None:
        """A new save of the kata being graded preempts its grading; other katas are queued."""
        ready = (
            kata
            for kata in self._pending_saves
            if not self._current_job or kata == self._current_job[0]
        )
        return None if self.defers_saves else next(ready, None)

    def _receive_verdict(self) -> Graded:
        assert self._current_job is not None
        kata, stages = self._current_job
        verdict, self._immediate_verdict = self._immediate_verdict or self._grader.receive(), None
        text = self._grader.source.text if self._grader.source else ""
        graded = Graded(kata, verdict, text, stages == ALL_STAGES, self._levels_before)
        if graded.is_full_run:
            self._workspace.record_levels_passed(kata, verdict.levels_passed)
        if verdict.is_final:
            self._current_job, self._final_result = None, graded
        return graded

    def _conclude_grading(self, graded: Graded) -> Concluded:
        self._final_result = None
        self._grader.cancel()
        if self._grader.source and graded.is_full_run:
            cache.save_verdict(self._workspace, graded.kata, self._grader.source, graded.verdict)
        return Concluded(graded)

    def _send_wakeup(self) -> None:
        if self._wakeup_pending.acquire(blocking=False):
            self._wakeup_writer.send_bytes(b"!")


def _cancel_thread(thread: threading.Thread) -> None:
    """Kill the workers that `thread` is blocked on, so that quitting does not wait for them."""
    while thread.is_alive():
        for process in multiprocessing.active_children():
            with suppress(ValueError):  # the thread has just closed it
                process.kill()
        thread.join(0.02)
