"""The learner's progress on each kata: attempts, best time, due date and file state."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Literal, get_args

from dojo.content import catalog
from dojo.content.catalog import Kata
from dojo.progress import schedule
from dojo.progress.journal import Journal, Record
from dojo.results import FailureKind, Outcome, Verdict
from dojo.workspace.files import Workspace
lazy from dojo.execution import source
lazy from dojo.workers import cache

State = Outcome | Literal["edited"]  # edited: changed since it was last graded


@dataclass
class KataProgress:
    kata: Kata
    workspace: Workspace | None = None
    records: list[Record] = field(default_factory=list)
    was_solved: bool = False  # ever, timed or untimed
    is_skipped: bool = False  # marked as known
    open_levels_passed: int = 0  # in its open attempt

    @cached_property
    def state(self) -> State:
        """The current state of the kata's file."""
        return get_file_state(self.workspace, self.kata) if self.workspace else "todo"

    @cached_property
    def finished(self) -> list[Record]:
        return [record for record in self.records if record.rating]

    @property
    def last_rating(self) -> schedule.Rating:
        return schedule.Rating(self.finished[-1].rating or 0)

    @property
    def is_in_progress(self) -> bool:
        return self.state in ("failing", "edited")

    @property
    def is_new(self) -> bool:
        return not (self.finished or self.was_solved or self.is_skipped)

    @property
    def open_record(self) -> Record | None:
        return self.records[-1] if self.records and self.records[-1].outcome == "open" else None

    @property
    def best_seconds(self) -> float | None:
        return find_best_time(self.records)

    def get_due_date(self, today: date) -> date | None:
        timestamp = self.finished[-1].due if self.finished else None
        return schedule.get_due_date(timestamp, today) if timestamp else None

    def is_due(self, today: date) -> bool:
        return (self.get_due_date(today) or date.max) <= today


def load_progress(
    journal: Journal, workspace: Workspace | None = None, katas: list[Kata] | None = None
) -> list[KataProgress]:
    """Load the progress on `katas`, or by default on every kata."""
    records = defaultdict(list)
    for record in journal.list_records():
        records[record.kata].append(record)
    solved, skipped = journal.get_solved_katas(), journal.get_skipped_katas()
    progress_list = [
        KataProgress(kata, workspace, records[kata.name], kata.name in solved, kata.name in skipped)
        for kata in (catalog.get_katas().values() if katas is None else katas)
    ]
    for progress in progress_list:
        if progress.kata.levels and progress.open_record:
            progress.open_levels_passed = len(journal.list_level_times(progress.open_record))
    return progress_list


def group_by_topic(progress_list: list[KataProgress]) -> dict[str, list[KataProgress]]:
    grouped: dict[str, list[KataProgress]] = {}
    for progress in progress_list:
        grouped.setdefault(progress.kata.topic, []).append(progress)
    return grouped


def get_file_state(workspace: Workspace, kata: Kata) -> State:
    attempt = source.read_attempt(kata, workspace.get_path(kata))
    if isinstance(attempt, Verdict):
        return attempt.verdict
    verdict = cache.load_verdict(workspace, kata, attempt, exact=False)
    return verdict.verdict if verdict else "edited"


def find_best_time(records: list[Record]) -> float | None:
    return min((r.seconds for r in records if r.is_eligible_for_best), default=None)


def record_verdict(journal: Journal, verdict: Verdict) -> None:
    """Record a pass or the kind of a failure, unless it repeats the previous one."""
    if verdict.verdict == "solved":
        kind = "solved"
    elif verdict.failures and not verdict.is_only_unfinished:
        kind = verdict.failures[0].kind
    else:
        return
    previous = [
        e
        for e in journal.list_events(verdict.name)
        if e in ("fresh", "solved", *get_args(FailureKind))
    ]
    if previous[-1:] != [kind]:
        journal.add_event(verdict.name, kind)
