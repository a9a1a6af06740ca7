"""`kata debug`: a timed attempt that starts from faulty code. The journal records none of it."""

import json
import random
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from itertools import combinations, islice

from dojo.content.catalog import Kata
from dojo.content.faulty_code import (
    FaultyCode,
    combine_faults,
    has_shared_function,
    list_faulty_code,
)
from dojo.errors import DojoError
from dojo.execution.source import Source
from dojo.progress.kata_progress import KataProgress
from dojo.results import Failure, Verdict
from dojo.session.base import Action, Clock
from dojo.session.clocked import ClockedSession
from dojo.session.events import Event, EventSource, Graded
from dojo.session.stopwatch import Stopwatch
from dojo.workers import pool
from dojo.workspace.archive import ArchiveEntry
from dojo.workspace.files import Workspace

_FAULT_COUNTS = (3, 2)  # for a kata with levels, in order of preference
_MAX_GROUPS = 30  # of each size; comparing them all would delay the start
_MINUTES_PER_FAULT = 10


@dataclass
class DebugState:
    """The field names are the keys of a stored JSON file."""

    code: FaultyCode
    symptom: Failure
    time_limit: float
    archived: int | None = None  # the learner's own code, by its number in the archive
    seconds: float = 0
    hint_count: int = 0
    uses_torch: bool = False  # the file that it replaced did


class DebugAttempt(Stopwatch):
    def __init__(self, workspace: Workspace, kata: Kata, state: DebugState) -> None:
        super().__init__(state.seconds)
        self.workspace = workspace
        self.kata = kata
        self.state = state
        self.is_resumed = True
        self.is_open = True
        self.is_fixed = False
        self.final_entry: ArchiveEntry | None = None  # the file as the attempt ended

    @classmethod
    def start_or_resume(
        cls, workspace: Workspace, kata: Kata, minutes: float | None, rng: random.Random
    ) -> DebugAttempt:
        if workspace.is_debugging(kata):
            attempt = cls(workspace, kata, _load_state(workspace, kata))
            attempt.state.time_limit = 60 * minutes if minutes else attempt.state.time_limit
            return attempt
        code, symptom = select_faulty_code(workspace, kata, rng)
        minutes = minutes or _MINUTES_PER_FAULT * len(code.fault_names)
        entry = workspace.archive_file(kata)
        state = DebugState(code, symptom, 60 * minutes, entry.number if entry else None)
        state.uses_torch = workspace.has_torch_file(kata)
        workspace.write_debug_files(kata, _serialize_state(state), code.text.encode())
        attempt = cls(workspace, kata, state)
        attempt.is_resumed = False
        return attempt

    @property
    def previous_entry(self) -> ArchiveEntry | None:
        entries = self.workspace.get_archive(self.kata).list_entries()
        return next((entry for entry in entries if entry.number == self.state.archived), None)

    def restore_faulty_code(self) -> None:
        state = _serialize_state(self.state)
        self.workspace.write_debug_files(self.kata, state, self.state.code.text.encode())

    def finish(self, *, is_fixed: bool) -> None:
        """Stop the clock, and put back the learner's own code."""
        self.pause()
        if entry := self.previous_entry:
            self.workspace.overwrite_file(self.kata, entry.path.read_bytes())
        else:
            replace(self.workspace, prefers_torch=self.state.uses_torch).reset_file(self.kata)
        self.final_entry = self.workspace.get_debug_archive(self.kata).list_entries()[-1]
        self.is_open, self.is_fixed = False, is_fixed

    def save_clock(self) -> None:
        self.state.seconds = self.seconds
        self.workspace.write_debug_files(self.kata, _serialize_state(self.state))


class Debug(ClockedSession[DebugAttempt]):
    """A verdict shows only the symptom. `why` is the one kind of help, and counts as a hint."""

    def __init__(self, feed: EventSource, attempt: DebugAttempt) -> None:
        super().__init__(attempt.workspace, feed, attempt.kata, attempt)

    @property
    def current_level(self) -> Kata:
        return self.kata

    @property
    def title(self) -> str:
        return f"{self.kata.name} · debug"

    @property
    def clock(self) -> Clock:
        return Clock(self.attempt.seconds, self.attempt.state.time_limit, self.attempt.is_running)

    def list_mode_actions(self) -> list[Action]:
        return [action for action in self.list_help_actions() if action.key == "w"]

    def reset_file(self) -> None:
        self.attempt.restore_faulty_code()

    def give_up(self) -> None:
        self._finish_attempt(is_fixed=False)

    def handle_event(self, event: Event) -> None:
        if isinstance(event, Graded):
            event = replace(event, verdict=hide_causes(event.verdict))
        super().handle_event(event)

    def on_verdict(self, graded: Graded) -> None:
        if graded.verdict.verdict != "solved":
            return
        if entry := self.workspace.get_archive(self.kata).find_entry(graded.text):
            self.set_notice(
                f"This is identical to your archived attempt {entry.number}, so it does not count. "
                "If your editor saved an old buffer, r restores the faulty code.",
                offers_reset=True,
            )
        else:
            self._finish_attempt(is_fixed=True)

    def count_as_hint(self) -> None:
        self.attempt.state.hint_count += 1

    def _finish_attempt(self, *, is_fixed: bool) -> None:
        self.attempt.finish(is_fixed=is_fixed)
        self.quit()


def select_debug_kata(
    candidates: list[KataProgress], workspace: Workspace, rng: random.Random
) -> Kata:
    """Prefer an open debugging attempt, then a solved kata, since the code reveals an answer."""

    def get_priority(progress: KataProgress) -> tuple[bool, ...]:
        was_debugged = workspace.get_debug_archive(progress.kata).directory.exists()
        is_open = workspace.is_debugging(progress.kata)
        is_unsolved = not progress.was_solved
        reveals_levels = is_unsolved and bool(progress.kata.levels)
        return not is_open, is_unsolved, reveals_levels, was_debugged, progress.is_in_progress

    available = [progress for progress in candidates if not progress.open_record]
    for progress in sorted(rng.sample(available, len(available)), key=get_priority):
        if list_faulty_code(progress.kata):
            return progress.kata
    raise DojoError("Each of those katas is in an open timed attempt, or has no fault to debug.")


def select_faulty_code(
    workspace: Workspace, kata: Kata, rng: random.Random
) -> tuple[FaultyCode, Failure]:
    """Return faulty code, new to the learner if possible, and its symptom."""
    singles = list_faulty_code(kata)
    rng.shuffle(singles)
    counts = (*_FAULT_COUNTS, 1) if kata.levels else (1,)
    seen_texts = {entry.read_text() for entry in workspace.get_debug_archive(kata).list_entries()}
    candidates = [
        (code, group)
        for count in counts
        for group in islice(combinations(singles, count), _MAX_GROUPS)
        if (code := combine_faults(group))
    ]
    candidates.sort(
        key=lambda pair: (
            len(pair[1]) == 1,
            has_shared_function(pair[1]),
            pair[0].text in seen_texts,
        )
    )
    path = workspace.get_path(kata)
    for code, group in candidates:
        # If two faults cancel out, the code would pass with both still in it.
        pairs = map(combine_faults, combinations(group, 2)) if len(group) > 2 else []
        sources = [(kata, Source(path, pair.text)) for pair in pairs if pair]
        if all(verdict.failures for _, verdict in pool.grade_all(sources, shrink=False)):
            [(_, verdict)] = pool.grade_all([(kata, Source(path, code.text))])
            if verdict.failures:
                return code, hide_causes(verdict).failures[0]
    raise DojoError(f"{kata.name} has no known fault to debug.")


def hide_causes(verdict: Verdict) -> Verdict:
    """Remove the lines, notes and level of a wrong result. A syntax error keeps its line."""

    def hide_cause(failure: Failure) -> Failure:
        has_run = bool(verdict.stages or failure.call)
        if not has_run or failure.is_too_slow or failure.kind == "space":
            return failure
        return replace(failure, line=None, frames=[], notes=[])

    failures = [*map(hide_cause, verdict.failures)]
    return replace(verdict, failures=failures, levels_passed=0, level_count=1)


def _serialize_state(state: DebugState) -> bytes:
    return json.dumps(asdict(state)).encode()


def _load_state(workspace: Workspace, kata: Kata) -> DebugState:
    path = workspace.get_debug_state_path(kata)
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        data = json.loads(path.read_bytes())
        parts = {"code": FaultyCode(**data["code"]), "symptom": Failure.from_json(data["symptom"])}
        return DebugState(**data | parts)
    raise DojoError(f"{path} cannot be read. `kata reset {kata.name}` ends that attempt.")
