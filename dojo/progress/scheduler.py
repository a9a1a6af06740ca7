"""Pack new katas, reviews and mocks into the days of a plan."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import accumulate

from dojo.content.catalog import Kata
from dojo.progress.journal import Goal
from dojo.progress.kata_progress import KataProgress
from dojo.progress.schedule import MAX_INTERVAL, Rating
from dojo.progress.selection import get_mock_minutes

MAX_DAYS = 366
_MAX_MOCKS = 3
_FIRST_INTERVAL = timedelta(days=2)  # what FSRS gives a first pass within par
_WEEK = timedelta(days=7)


@dataclass
class Day:
    date: date
    done: list[Kata] = field(default_factory=list)
    failed: list[Kata] = field(default_factory=list)
    reviews: list[Kata] = field(default_factory=list)
    new: list[Kata] = field(default_factory=list)
    levels: dict[Kata, range] = field(default_factory=dict)  # of a new kata that takes several days
    reserved_review_minutes: int = 0  # for the reviews of future attempts
    mock_minutes: int = 0
    minutes: int = 0  # in total

    @property
    def katas(self) -> list[Kata]:
        """The remaining katas, in order."""
        return self.reviews + self.new


class Scheduler:
    """Schedules one plan, and projects the reviews that it will cause."""

    def __init__(
        self, goal: Goal, track: list[KataProgress], today: date, review_share: float
    ) -> None:
        self._goal, self._today, self._review_share = goal, today, review_share
        self._mock_minutes = min(get_mock_minutes([each.kata for each in track]), goal.minutes)
        # Among due reviews, the lowest rating comes first.
        attempted = [each for each in track if each.finished]
        attempted.sort(key=lambda each: each.last_rating)
        reviewed = [each for each in attempted if not each.is_skipped]
        self._due = {each.kata: max(each.get_due_date(today) or today, today) for each in reviewed}
        self._failed = {each.kata for each in attempted if each.last_rating == Rating.AGAIN}
        self._projected: set[Kata] = set()  # due only if the plan is followed
        self._levels_done = {each.kata: each.open_levels_passed for each in track}
        self._first_day = Day(today)
        self._has_mock_today = False
        self._spent_minutes = Counter[date]()
        self._review_minutes = Counter[date]()
        for progress in attempted:
            self._count_recent_attempts(progress)

    def schedule_days(self, tiers: list[list[Kata]]) -> list[Day]:
        """Schedule all of each tier before any of the next."""
        pending = [
            [kata for kata in tier if fits_daily_minutes(kata, self._goal)] for tier in tiers
        ]
        day_count = min(max((self._goal.interview - self._today).days, 1), MAX_DAYS)
        mock_count = min(max(day_count // 7, 1), _MAX_MOCKS)
        later_days = (Day(self._today + timedelta(days=offset)) for offset in range(1, day_count))
        days = [self._first_day, *later_days]
        for index, day in enumerate(days):
            is_mock_day = index >= day_count - mock_count
            if is_mock_day and not (index == 0 and self._has_mock_today):
                day.mock_minutes = self._mock_minutes
                day.minutes += day.mock_minutes
            # Reviews go first only in batches, or a long kata would never fit.
            if not self._review_minutes[day.date]:
                is_batch_due = self._count_unused_review_minutes(day) >= self._goal.minutes / 2
                self._add_reviews(day, self._goal.minutes / 2, only_failed=not is_batch_due)
            for tier in pending:
                if not is_mock_day or any(kata.priority == 1 for kata in tier):
                    self._add_new_katas(day, tier)
                if tier:
                    break
            self._add_reviews(day, self._goal.minutes)
            self._spent_minutes[day.date] = day.minutes
        return days

    def _count_recent_attempts(self, progress: KataProgress) -> None:
        """Count the last week's attempts, each at its par."""
        kata, today = progress.kata, self._first_day
        for record in reversed(progress.finished):
            day_date = record.finished_date
            if day_date <= self._today - _WEEK:
                break
            self._spent_minutes[day_date] += kata.par_minutes
            if record is not progress.finished[0]:
                self._review_minutes[day_date] += kata.par_minutes
            if day_date == self._today:
                (today.done if record.outcome == "solved" else today.failed).append(kata)
                today.minutes += kata.par_minutes
                self._has_mock_today |= bool(record.mock)

    def _add_new_katas(self, day: Day, pending: list[Kata]) -> None:
        for kata in list(pending):
            if day.minutes >= self._goal.minutes:
                break
            start = self._levels_done[kata]
            totals = [*accumulate(_list_level_minutes(kata)[start:])]
            fitting = [total for total in totals if day.minutes + total <= self._goal.minutes]
            is_complete = len(fitting) == len(totals)
            if not fitting or not (is_complete or kata.par_minutes > self._goal.minutes):
                continue
            day.new.append(kata)
            day.minutes += fitting[-1]
            self._levels_done[kata] = start + len(fitting)
            if start or not is_complete:
                day.levels[kata] = range(start + 1, start + len(fitting) + 1)
            pending.remove(kata)
            if not is_complete:
                pending.insert(0, kata)
                break  # `kata practice` resumes the open attempt, so nothing can follow it
            self._project_review(kata, day.date + _FIRST_INTERVAL)

    def _count_unused_review_minutes(self, day: Day) -> float:
        """Return what is left of the review share of the week up to `day`."""
        week = [day.date - timedelta(days=offset) for offset in range(_WEEK.days)]
        total_minutes = self._goal.minutes + sum(self._spent_minutes[each] for each in week[1:])
        used_minutes = sum(self._review_minutes[each] for each in week)
        return self._review_share * total_minutes - used_minutes

    def _add_reviews(self, day: Day, budget_minutes: float, *, only_failed: bool = False) -> None:
        for kata in [kata for kata, due in self._due.items() if due <= day.date]:
            if only_failed and (kata in self._projected or kata not in self._failed):
                continue
            # Doubling the budget rounds it to the nearest whole kata.
            if kata.par_minutes <= min(self._goal.minutes - day.minutes, 2 * budget_minutes):
                day.minutes += kata.par_minutes
                budget_minutes -= kata.par_minutes
                self._review_minutes[day.date] += kata.par_minutes
                if kata in self._projected:
                    day.reserved_review_minutes += kata.par_minutes
                else:
                    day.reviews.append(kata)
                self._project_review(kata, day.date + MAX_INTERVAL)

    def _project_review(self, kata: Kata, due: date) -> None:
        self._due.pop(kata, None)  # to the back of the queue
        self._due[kata] = due
        self._projected.add(kata)


def fits_daily_minutes(kata: Kata, goal: Goal) -> bool:
    return max(_list_level_minutes(kata)) <= goal.minutes


def _list_level_minutes(kata: Kata) -> list[int]:
    return [level.par_minutes for level in kata.levels] or [kata.par_minutes]
