"""The study plan from today to the interview, rebuilt from the journal on each use."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from dojo.content import catalog
from dojo.content.catalog import Kata
from dojo.errors import UsageError
from dojo.progress import stats
from dojo.progress.journal import Goal, Journal, SkillLevel
from dojo.progress.kata_progress import KataProgress, group_by_topic, load_progress
from dojo.progress.scheduler import MAX_DAYS, Day, Scheduler, fits_daily_minutes
from dojo.progress.study_order import build_tiers, infer_skill_level, is_deferred

_REVIEW_SHARE = 1 / 3  # of a week's practice, while there are new katas to do
_REDUCED_REVIEW_SHARE = 1 / 6


@dataclass(frozen=True)
class Plan:
    goal: Goal
    level: SkillLevel
    days: list[Day]
    track: list[KataProgress]
    weak_topics: list[str]

    @cached_property
    def covered_katas(self) -> set[Kata]:
        """The katas that will be known, or have been attempted to their last level, in time."""
        return {progress.kata for progress in self.track if not progress.is_new} | {
            kata
            for day in self.days
            for kata in day.new
            if kata not in day.levels or kata.level_count in day.levels[kata]
        }

    @property
    def top_katas(self) -> list[Kata]:
        return [progress.kata for progress in self.track if progress.kata.priority == 1]

    @property
    def missed_top_katas(self) -> list[Kata]:
        missed = (kata for kata in self.top_katas if kata not in self.covered_katas)
        return sorted(missed, key=lambda kata: (not kata.rank, kata.rank))

    @property
    def missed_topics(self) -> list[str]:
        covered = {kata.topic for kata in self.covered_katas}
        return [topic for topic in group_by_topic(self.track) if topic not in covered]

    @property
    def is_short_of_time(self) -> bool:
        """Whether priority 1 does not fit at the learner's level; without any, some topic."""
        if not self.top_katas:
            return bool(self.missed_topics)
        return not all(is_deferred(kata, self.level) for kata in self.missed_top_katas)

    @property
    def is_on_course(self) -> bool:
        return not (self.days_behind or self.is_short_of_time or self.missed_top_katas)

    @property
    def days_behind(self) -> int:
        """The number of missed days not made up, or 0 if every kata still fits."""
        if len(self.covered_katas) == len(self.track):
            return 0
        today, minutes = self.days[0].date, Counter[date]()
        for progress in self.track:
            for record in progress.finished:
                minutes[record.finished_date] += progress.kata.par_minutes
        # A day with any attempt earns one credit, or one per multiple of the daily minutes.
        day_credits = {day: max(total // self.goal.minutes, 1) for day, total in minutes.items()}
        done = sum(days for day, days in day_credits.items() if self.goal.started <= day <= today)
        return max((today - self.goal.started).days + (today in day_credits) - done, 0)

    def get_next_item(self) -> Kata | Day | None:
        """Return today's next kata, else today's `Day` if its mock is next, else a later kata."""
        today, *later_days = self.days
        in_mock = {each.kata for each in self.track if each.open_record and each.open_record.mock}
        later = [] if today.mock_minutes else [kata for day in later_days for kata in day.new]
        available = (kata for kata in today.katas + later if kata not in in_mock)
        return next(available, today if today.mock_minutes else None)


def load_goal(journal: Journal) -> Goal | None:
    """Omit any group that no longer exists, such as `custom` once its last kata is removed."""
    if not (goal := journal.get_goal()):
        return None
    return goal._replace(track=",".join(filter(catalog.is_group, goal.groups)) or "coding")


def get_current_goal(journal: Journal, today: date) -> Goal | None:
    """Return the goal, unless its interview date has passed."""
    goal = load_goal(journal)
    return goal if goal and goal.interview >= today else None


def build_current_plan(journal: Journal, today: date) -> Plan | None:
    goal = get_current_goal(journal, today)
    return build_plan(journal, goal, today) if goal else None


def set_goal(journal: Journal, goal: Goal) -> None:
    today, katas = goal.started, catalog.select_katas(goal.groups)
    if goal.interview < today:
        raise UsageError(f"The date {goal.interview} has passed; today is {today}.")
    if (goal.interview - today).days > MAX_DAYS:
        raise UsageError(f"The date {goal.interview} is over a year away. Choose a nearer one.")
    if not any(fits_daily_minutes(kata, goal) for kata in katas):
        raise UsageError(
            f"Even the shortest kata of {goal.track} takes over {goal.minutes} minutes."
        )
    journal.set_goal(goal)


def build_plan(journal: Journal, goal: Goal, today: date) -> Plan:
    track = load_progress(journal, katas=catalog.select_katas(goal.groups))
    weak_topics = [topic for topic, each in stats.assess_topics(track).items() if each.is_weak]
    level = goal.level or infer_skill_level(track)
    tiers = build_tiers(track, level, weak_topics)

    def schedule_plan(review_share: float) -> Plan:
        days = Scheduler(goal, track, today, review_share).schedule_days(tiers)
        return Plan(goal, level, days, track, weak_topics)

    # When time is short, reaching the most asked katas matters more than reviews.
    plan = schedule_plan(_REVIEW_SHARE)
    return schedule_plan(_REDUCED_REVIEW_SHARE) if plan.is_short_of_time else plan
