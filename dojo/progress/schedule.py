"""Spaced repetition: rate attempts, and schedule the reviews of katas and cards with FSRS."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from enum import IntEnum

lazy import fsrs

from dojo.progress.journal import Record

# An interview is usually weeks away, so every item is reviewed at least weekly.
MAX_INTERVAL = timedelta(days=7)
_NOON = time(12)


class Rating(IntEnum):
    AGAIN = 1
    HARD = 2
    GOOD = 3
    EASY = 4


def rate_attempt(record: Record) -> Rating:
    if record.outcome != "solved" or record.peeked or record.hints >= 3:
        return Rating.AGAIN
    if record.hints or record.is_untimed_pass or record.seconds > record.par:
        return Rating.HARD
    return Rating.EASY if record.seconds <= record.par / 2 else Rating.GOOD


def compute_due_time(ratings: Sequence[tuple[float, int]]) -> float:
    """Return an item's due timestamp, given the timestamp and rating of each review so far."""
    scheduler = fsrs.Scheduler(
        learning_steps=(),
        relearning_steps=(),
        maximum_interval=MAX_INTERVAL.days,
        enable_fuzzing=False,
    )
    now, latest_rating = ratings[-1]
    today = date.fromtimestamp(now)
    card = fsrs.Card(card_id=0)
    for timestamp, rating in ratings:
        # FSRS counts periods of 24 hours and people count dates, so each review is dated noon.
        # A review in the future predates a correction of the system clock.
        noon = datetime.combine(min(date.fromtimestamp(timestamp), today), _NOON, UTC)
        card, _ = scheduler.review_card(card, fsrs.Rating(rating), noon)
    due = today + timedelta(days=1) if latest_rating == Rating.AGAIN else card.due.date()
    return datetime.combine(due, _NOON).timestamp()


def get_due_date(timestamp: float, today: date) -> date:
    """Return the date of `timestamp`, or `today` if only a wrong clock could set it so late."""
    due = date.fromtimestamp(timestamp)
    is_plausible = due <= today + MAX_INTERVAL + timedelta(days=1)  # a day for time zones
    return due if is_plausible else today
