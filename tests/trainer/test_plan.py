"""The study plan's invariants, and how it adapts to the journal."""

import json
from datetime import date, timedelta

import pytest

from dojo.content import catalog
from dojo.progress import plan as plans
from dojo.progress.journal import Goal
from dojo.progress.schedule import Rating

from .history import TODAY, record_attempt

DAY = timedelta(days=1)


def create_plan(journal, track="coding", days=21, minutes=60, level=None):
    plans.set_goal(journal, Goal(track, TODAY + days * DAY, minutes, TODAY, level))
    return plans.build_current_plan(journal, TODAY)


def list_new_katas(plan):
    return [kata for day in plan.days for kata in day.new]


def complete_day(journal, today):
    while (day := plans.build_current_plan(journal, today).days[0]).katas:
        record_attempt(journal, day.katas[0].name, today)


@pytest.mark.parametrize("track", ["coding", "ml", "notes", "blind75", "coding,practical"])
@pytest.mark.parametrize(("days", "minutes"), [(0, 60), (3, 45), (21, 30), (21, 90), (90, 240)])
def test_each_day_fits_and_priorities_are_in_order(journal, track, days, minutes):
    plan = create_plan(journal, track, days, minutes)
    assert [day.date for day in plan.days] == [TODAY + n * DAY for n in range(max(days, 1))]
    assert all(day.minutes <= minutes for day in plan.days) and plan.days[-1].mock_minutes

    katas = list_new_katas(plan)
    assert set(katas) <= set(catalog.select_katas(track.split(",")))
    assert all(katas.count(kata) <= kata.level_count for kata in katas)
    priorities = [kata.priority or 2 for kata in katas]
    assert priorities == sorted(priorities)
    assert not (plan.is_on_course and plan.missed_top_katas)


def test_long_plan_covers_every_kata_and_reserves_review_time(journal):
    plan = create_plan(journal, days=120, minutes=120)
    assert set(list_new_katas(plan)) == set(catalog.select_katas(["coding"]))
    assert sum(day.reserved_review_minutes for day in plan.days[:21]) > 21 * 120 / 4


@pytest.mark.parametrize(
    ("track", "minutes", "included", "omitted"),
    [
        ("coding", 90, ["lru_cache", "merge_intervals", "trapping_rain_water"], "middle_node"),
        ("ml", 45, ["attention", "kmeans"], "single_linkage"),
    ],
)
def test_three_weeks_reach_the_most_asked_katas(journal, track, minutes, included, omitted):
    names = [kata.name for kata in list_new_katas(create_plan(journal, track, 21, minutes))]
    assert set(included) <= set(names) and omitted not in names


@pytest.mark.parametrize(
    ("level", "difficulties"), [("beginner", {"easy", "medium"}), ("advanced", {"medium", "hard"})]
)
def test_a_level_defers_one_difficulty_and_the_status_says_so(journal, level, difficulties):
    plan = create_plan(journal, minutes=120, level=level)
    assert {kata.difficulty for kata in list_new_katas(plan)} == difficulties
    assert plan.missed_top_katas and not plan.is_short_of_time and not plan.is_on_course


@pytest.mark.parametrize(
    ("rating", "level"),
    [(Rating.AGAIN, "beginner"), (Rating.HARD, "intermediate"), (Rating.GOOD, "advanced")],
)
def test_the_default_level_follows_from_the_record(journal, rating, level):
    assert create_plan(journal).level == "intermediate"
    medium_katas = [k for k in catalog.select_katas(["coding"]) if k.difficulty == "medium"]
    for kata in medium_katas[:10]:
        record_attempt(journal, kata.name, TODAY - DAY, rating)
    assert create_plan(journal).level == level


def test_a_kata_longer_than_a_day_is_split_by_level(journal):
    kata = catalog.find_kata("in_memory_database")
    plan = create_plan(journal, "practical", days=60, minutes=45)
    assert [list(day.levels[kata]) for day in plan.days if kata in day.new] == [[1, 2, 3], [4]]


def test_a_failed_kata_is_not_ticked(journal):
    record_attempt(journal, "lru_cache", rating=Rating.AGAIN, mock=1)
    today = create_plan(journal).days[0]
    assert (today.done, today.failed) == ([], [catalog.find_kata("lru_cache")])


def test_a_skipped_kata_counts_as_reached_until_that_is_undone(learner):
    def get_plan():
        return json.loads(learner.run("plan", "--days", 3, "--json").stdout)

    before = get_plan()
    assert before["days"][0]["katas"][0] == "two_sum" and not before["on_course"]
    learner.run("skip", "two_sum")
    assert "two_sum" not in get_plan()["days"][0]["katas"]
    assert learner.get_listing("two_sum")["skipped"]
    learner.run("skip", "--undo", "two_sum")
    assert get_plan() == before
    learner.run("skip", "coding")
    assert get_plan()["on_course"] and get_plan()["priority_1_reached"] == 60


def test_finished_kata_counts_toward_today_and_keeps_the_remaining_katas(journal):
    first, *rest = create_plan(journal).days[0].katas
    record_attempt(journal, first.name)
    plan = plans.build_current_plan(journal, TODAY)
    assert (plan.days[0].done, plan.days[0].katas) == ([first], rest)
    assert plan.get_next_item() == rest[0]


def test_next_item_is_tomorrows_kata_or_the_last_days_mock(journal):
    create_plan(journal)
    complete_day(journal, TODAY)
    plan = plans.build_current_plan(journal, TODAY)
    assert plan.get_next_item() == plan.days[1].new[0]
    last = TODAY + 20 * DAY
    complete_day(journal, last)
    assert plans.build_current_plan(journal, last).get_next_item().mock_minutes == 45
    record_attempt(journal, "lru_cache", last, mock=1)
    assert plans.build_current_plan(journal, last).days[0].mock_minutes == 0
    assert plans.build_current_plan(journal, last + 2 * DAY) is None


def test_completing_each_day_keeps_the_plan_on_schedule(journal):
    create_plan(journal, days=14)
    for today in (TODAY + n * DAY for n in range(14)):
        plan = plans.build_current_plan(journal, today)
        assert not plan.days_behind
        complete_day(journal, today)


def test_missed_day_postpones_its_katas_and_can_be_made_up(journal):
    first = create_plan(journal, minutes=30).days[0].katas
    later = TODAY + 2 * DAY
    plan = plans.build_current_plan(journal, later)
    assert plan.days_behind == 2 and plan.days[0].katas == first
    for name in ("lru_cache", "three_sum", "coin_change"):
        record_attempt(journal, name, later)
    assert plans.build_current_plan(journal, later).days_behind == 1


def test_a_failure_is_reviewed_tomorrow_and_its_topic_gets_more_katas(journal):
    def count_heap_katas(plan):
        return sum(kata.topic == "heaps" for kata in plan.covered_katas)

    before = create_plan(journal)
    record_attempt(journal, "last_stone_weight", rating=Rating.AGAIN)
    after = plans.build_current_plan(journal, TODAY)
    assert after.days[1].reviews == [catalog.find_kata("last_stone_weight")]
    assert after.weak_topics == ["heaps"] and count_heap_katas(after) > count_heap_katas(before) + 1


def test_plan_command_stores_and_updates_the_goal(learner):
    assert json.loads(learner.run("plan", "--json").stdout) == {"days": []}
    interview = date.today() + 10 * DAY
    assert "of priority 1" in learner.run("plan", "--track", "ml", "--date", interview).stdout
    plan = json.loads(learner.run("plan", "--minutes", 90, "--json").stdout)
    assert (plan["track"], plan["date"], plan["minutes"]) == ("ml", str(interview), 90)
    assert plan["days"][0]["date"] == str(date.today())
    assert (
        f"kata practice {plan['days'][0]['katas'][0]}`" in learner.run("practice", stdin="q").stdout
    )
    assert "no plan" in learner.run("plan", "--clear").stdout


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--minutes", 60], "Give the interview's date"),
        (["--days", 21, "--date", "2030-06-21"], "either --date or --days"),
        (["--days", 3, "--track", "coding,two_sum"], "no group called 'two_sum'"),
        (["--days", -1], "not in the range"),
        (["--date", "2020-01-01"], "has passed"),
        (["--date", "9999-01-01"], "over a year"),
        (["--date", date.today() + DAY, "--minutes", 1], "shortest kata"),
    ],
)
def test_invalid_goal_is_rejected(learner, options, message):
    result = learner.run("plan", *options)
    assert result.returncode == 2 and message in result.stderr
