"""The lifecycle of a timed attempt in the journal, alone or as part of a mock interview."""

import random
import time
from contextlib import ExitStack
from dataclasses import dataclass, replace

from dojo.content import catalog
from dojo.content.catalog import Kata
from dojo.content.mock_statements import redact_stub
from dojo.errors import DojoError
from dojo.progress import schedule, selection
from dojo.progress.journal import Journal, Record
from dojo.progress.kata_progress import load_progress
from dojo.results import Verdict
from dojo.session.edit_tracker import EditTracker
from dojo.session.stopwatch import Stopwatch
from dojo.workspace.archive import ArchiveEntry
from dojo.workspace.files import Workspace


class TimedAttempt(Stopwatch):
    def __init__(self, workspace: Workspace, journal: Journal, kata: Kata, record: Record) -> None:
        super().__init__(record.seconds)
        self.workspace = workspace
        self.journal = journal
        self.kata = kata
        self.record = record
        self.is_resumed = True
        self.previous_entry: ArchiveEntry | None = None  # the file that the stub replaced
        self.edits = EditTracker(workspace, kata, record.started)

    @classmethod
    def start(
        cls, workspace: Workspace, journal: Journal, kata: Kata, par: float, mock: int | None = None
    ) -> TimedAttempt:
        """Write a clean stub. Call it in a transaction, so that a failed write leaves no record."""
        attempt = cls(workspace, journal, kata, Record(None, kata.name, time.time(), par, mock))
        journal.save_record(attempt.record)
        journal.add_event(kata.name, "fresh")
        attempt.is_resumed = False
        attempt.previous_entry = attempt.reset_file()
        attempt.edits.record_resume()
        return attempt

    @classmethod
    def start_or_resume(
        cls, workspace: Workspace, journal: Journal, kata: Kata, minutes: float | None = None
    ) -> TimedAttempt:
        with journal.transaction():
            for record in journal.list_open_records(kata.name):
                if record.mock:
                    raise DojoError(f"{kata.name} is in an unfinished mock. Resume it: kata mock")
                if minutes:
                    record.par = 60 * minutes
                    journal.save_record(record)
                return cls(workspace, journal, kata, record)
            return cls.start(workspace, journal, kata, 60 * (minutes or kata.par_minutes))

    @property
    def is_open(self) -> bool:
        return self.record.outcome == "open"

    def reset_file(self) -> ArchiveEntry | None:
        is_hidden = self.record.mock and not self.kata.levels
        stub = redact_stub(self.workspace.build_stub(self.kata), "task") if is_hidden else ""
        return self.workspace.reset_file(self.kata, stub)

    def record_levels(self, verdict: Verdict) -> None:
        if self.kata.levels:
            for level in range(1, verdict.levels_passed + 1):
                self.journal.add_level_time(self.record, level, self.seconds)

    def finish(self, verdict: Verdict | None, untimed_reason: str = "") -> None:
        """Stop the clock, archive the code and schedule a review. With no verdict, give up."""
        entry = self.workspace.archive_file(self.kata)
        self.pause()
        is_solved = verdict is not None and verdict.verdict == "solved"
        with self.journal.transaction():
            record = replace(
                self.journal.reload_record(self.record),  # with the hints taken in any terminal
                outcome="solved" if is_solved else "unsolved",
                finished=time.time(),
                archived=entry.number if entry else None,
                remark=untimed_reason if is_solved else _describe_unsolved(verdict),
            )
            record.rating = int(schedule.rate_attempt(record))
            history = [*self.journal.list_records(record.kata), record]
            ratings = [(r.finished, r.rating) for r in history if r.finished and r.rating]
            record.due = schedule.compute_due_time(ratings)
            self.journal.save_record(record)
            if verdict and record.mock:
                self.journal.save_submission(record, verdict)
        self.record = record

    def save_clock(self) -> None:
        self.record.seconds = self.seconds
        self.journal.save_clock(self.record)


def _describe_unsolved(verdict: Verdict | None) -> str:
    if verdict is None:
        return "given up"
    return verdict.failures[0].headline if verdict.failures else "not started"


@dataclass(frozen=True)
class Interview:
    """A mock interview: several timed attempts that share one time limit."""

    attempts: list[TimedAttempt]
    time_limit: float

    @property
    def seconds(self) -> float:
        return sum(attempt.seconds for attempt in self.attempts)

    @property
    def remaining(self) -> list[TimedAttempt]:
        return [attempt for attempt in self.attempts if attempt.is_open]

    def get_next_attempt(self, attempt: TimedAttempt) -> TimedAttempt:
        """Return the first open attempt after `attempt`, wrapping around."""
        index = self.attempts.index(attempt) + 1
        rotated = self.attempts[index:] + self.attempts[:index]
        return next(other for other in rotated if other.is_open)


def start_or_resume_interview(
    workspace: Workspace, journal: Journal, pool: list[Kata], minutes: float, locks: ExitStack
) -> Interview:
    """Resume the unfinished mock, or start one from `pool`. `locks` holds its katas' locks."""
    with journal.transaction():
        records = _find_unfinished_mock(journal)
        katas = [catalog.find_kata(record.kata) for record in records]
        if not records:
            candidates = load_progress(journal, workspace, pool)
            katas = selection.select_mock_katas(candidates, minutes, random.Random())
        for kata in katas:
            locks.enter_context(workspace.lock_kata(kata))
        if records:
            attempts = [TimedAttempt(workspace, journal, *pair) for pair in zip(katas, records)]
            return Interview(attempts, journal.get_mock_time_limit(records[0].mock))
        for kata in katas:
            workspace.archive_file(kata)  # a full disk then fails before any file is replaced
        mock = journal.add_mock(60 * minutes)
        attempts = [
            TimedAttempt.start(workspace, journal, kata, 60 * kata.par_minutes, mock)
            for kata in katas
        ]
        return Interview(attempts, 60 * minutes)


def _find_unfinished_mock(journal: Journal) -> list[Record]:
    records = [r for r in journal.list_records() if r.mock and r.kata in catalog.get_katas()]
    mock = next((record.mock for record in records if record.outcome == "open"), None)
    return [record for record in records if record.mock == mock]
