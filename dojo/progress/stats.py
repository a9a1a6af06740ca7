"""Statistics from the journal: readiness by topic, activity and failure counts."""

import time
from collections import Counter
from dataclasses import dataclass
from datetime import date
from typing import get_args

from dojo.progress.journal import Journal
from dojo.progress.kata_progress import KataProgress, group_by_topic, load_progress
from dojo.progress.schedule import Rating
from dojo.results import FailureKind

WEEKS = 8
_SCORES = {Rating.AGAIN: 0.0, Rating.HARD: 0.6, Rating.GOOD: 1.0, Rating.EASY: 1.0}


@dataclass(frozen=True)
class Readiness:
    topic: str
    kata_count: int
    ratings: list[Rating]  # the latest, for each kata that has had a timed attempt
    untimed_count: int  # katas that were solved only untimed

    @property
    def score(self) -> float:
        """From 0 to 1. It is 1 if each kata's latest attempt passed within par, without help."""
        return (self._total_score + self.untimed_count * _SCORES[Rating.HARD]) / self.kata_count

    @property
    def strength(self) -> float:
        """The mean score of the attempted katas, from 0 to 1; 1 if none was attempted."""
        return self._total_score / len(self.ratings) if self.ratings else 1

    @property
    def is_weak(self) -> bool:
        return self.strength < 0.55  # worse than always needing a hint

    @property
    def _total_score(self) -> float:
        return sum(_SCORES[rating] for rating in self.ratings)


def assess_topics(progress_list: list[KataProgress]) -> dict[str, Readiness]:
    topics = {}
    for topic, members in group_by_topic(progress_list).items():
        ratings = [each.last_rating for each in members if each.finished]
        untimed_count = sum(each.was_solved and not each.finished for each in members)
        topics[topic] = Readiness(topic, len(members), ratings, untimed_count)
    return topics


def rank_weak_topics(topics: list[Readiness]) -> list[Readiness]:
    """Return the topics with strength below 1, weakest first. Ties go to more attempts."""
    imperfect = [topic for topic in topics if topic.strength < 1]
    return sorted(imperfect, key=lambda topic: (topic.strength, -len(topic.ratings)))


@dataclass(frozen=True)
class Stats:
    days: dict[date, int]  # each day with any practice → its timed attempts
    attempted: list[KataProgress]  # the katas with a finished attempt, the most recent first
    topics: list[Readiness]
    mistakes: list[tuple[str, int]]
    hint_count: int
    peek_count: int
    card_count: int


def compute_stats(journal: Journal) -> Stats:
    progress_list = load_progress(journal)
    attempted = [progress for progress in progress_list if progress.finished]
    days = dict.fromkeys(journal.list_active_days(since=time.time() - WEEKS * 7 * 86_400), 0)
    days |= Counter(record.finished_date for each in attempted for record in each.finished)
    events = Counter(journal.count_events())
    return Stats(
        days=days,
        attempted=sorted(attempted, key=lambda progress: -(progress.finished[-1].finished or 0)),
        topics=list(assess_topics(progress_list).values()),
        mistakes=[item for item in events.most_common() if item[0] in get_args(FailureKind)],
        hint_count=sum(count for kind, count in events.items() if kind.startswith("hint")),
        peek_count=events["peek"],
        card_count=len(journal.get_card_due_times()),
    )
