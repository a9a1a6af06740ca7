"""Ratings, the schedule, readiness, and kata selection."""

import random
from datetime import date, timedelta

import pytest

from dojo.content import catalog
from dojo.errors import UsageError
from dojo.progress import schedule, selection, stats
from dojo.progress.journal import Record
from dojo.progress.kata_progress import load_progress
from dojo.progress.schedule import Rating

from .history import TODAY, get_noon_timestamp, record_attempt

HOUR, DAY = 3600, timedelta(days=1)


@pytest.mark.parametrize(
    ("fields", "rating"),
    [
        ({"seconds": 300}, Rating.EASY),
        ({}, Rating.GOOD),
        ({"seconds": 601}, Rating.HARD),
        ({"hints": 1}, Rating.HARD),
        ({"hints": 3}, Rating.AGAIN),
        ({"peeked": True}, Rating.AGAIN),
        ({"outcome": "unsolved"}, Rating.AGAIN),
    ],
)
def test_time_hints_and_peeks_decide_the_rating(fields, rating):
    record = Record(None, "dijkstra", 0, 600, **{"outcome": "solved", "seconds": 400} | fields)
    assert schedule.rate_attempt(record) == rating


def compute_interval_days(*reviews):
    due = date.fromtimestamp(schedule.compute_due_time(reviews))
    return (due - date.fromtimestamp(reviews[-1][0])).days


def test_intervals_grow_up_to_a_week():
    reviews = [(get_noon_timestamp(TODAY + days * DAY), Rating.GOOD) for days in (0, 2, 9)]
    assert [compute_interval_days(*reviews[:count]) for count in (1, 2, 3)] == [2, 7, 7]


def test_intervals_count_calendar_days_not_24_hour_periods():
    ratings = [Rating.AGAIN, Rating.GOOD, Rating.GOOD, Rating.GOOD]
    early, exact = (
        [
            (get_noon_timestamp(TODAY) + step * hours * HOUR, rating)
            for step, rating in enumerate(ratings)
        ]
        for hours in (23, 24)
    )
    assert compute_interval_days(*early) == compute_interval_days(*exact) > 2


def test_failure_is_due_tomorrow_regardless_of_earlier_ratings():
    reviews = zip([get_noon_timestamp(TODAY + days * DAY) for days in (0, 7, 14)], [4, 4, 1])
    assert compute_interval_days(*reviews) == 1


def test_future_timestamps_do_not_postpone_a_review(journal):
    assert (
        compute_interval_days(
            (get_noon_timestamp(TODAY + 462 * DAY), Rating.GOOD),
            (get_noon_timestamp(TODAY), Rating.GOOD),
        )
        <= 7
    )
    record_attempt(journal, "rsa", TODAY + 462 * DAY)
    assert load_progress(journal, katas=catalog.select_katas(["rsa"]))[0].is_due(TODAY)


def test_selection_prefers_open_then_due_then_new(journal):
    def select_name(today):
        return selection.select_next_kata(load_progress(journal), today).name

    record_attempt(journal, "rsa", TODAY)
    record_attempt(journal, "knn", TODAY - DAY)
    assert select_name(TODAY) not in ("rsa", "knn")
    assert select_name(TODAY + 5 * DAY) == "knn"
    journal.save_record(Record(None, "dijkstra", 0, 600))
    journal.save_record(Record(None, "two_sat", 1, 600, mock=1))
    assert select_name(TODAY + 5 * DAY) == "dijkstra"


def test_selection_without_a_plan_rotates_the_topics_of_priority_1_and_starts_easy(journal):
    topics = {kata.topic for kata in catalog.get_katas().values() if kata.priority == 1}
    for _ in topics:
        kata = selection.select_next_kata(load_progress(journal), TODAY)
        record_attempt(journal, kata.name)
    selected = [catalog.find_kata(record.kata) for record in journal.list_records()]
    assert {kata.topic for kata in selected} == topics
    assert {kata.priority for kata in selected} == {1}
    difficulties = [selection.DIFFICULTY_RANK[kata.difficulty] for kata in selected]
    assert difficulties == sorted(difficulties)


@pytest.mark.parametrize("group", ["coding", "ml", "notes", "graphs"])
def test_a_mock_fills_its_time_from_its_group_with_as_many_topics_as_it_can(journal, group):
    pool = catalog.select_katas([group])
    for seed in range(3):
        katas = selection.select_mock_katas(
            load_progress(journal, katas=pool), 45, random.Random(seed)
        )
        assert set(katas) <= set(pool)
        assert len(katas) in (2, 3) or [kata.difficulty for kata in katas] == ["hard"]
        assert 35 <= sum(kata.par_minutes for kata in katas) <= 45
        if group in ("coding", "notes"):
            assert len({kata.topic for kata in katas}) == len(katas)


def test_a_mock_that_is_too_short_for_any_kata_is_refused(journal):
    with pytest.raises(UsageError, match="fits into 2 minutes"):
        selection.select_mock_katas(load_progress(journal), 2, random.Random())


def test_a_topic_given_up_is_weaker_than_one_solved_with_a_hint(journal):
    record_attempt(journal, "bubble_sort", rating=Rating.HARD)
    record_attempt(journal, "dijkstra", rating=Rating.AGAIN)
    record_attempt(journal, "knn", TODAY - DAY, Rating.AGAIN)
    record_attempt(journal, "knn", rating=Rating.GOOD)
    topics = stats.assess_topics(load_progress(journal))
    assert [each.topic for each in stats.rank_weak_topics([*topics.values()])] == [
        "graphs",
        "sorting",
    ]
    assert topics["graphs"].score == 0 and topics["sorting"].score == pytest.approx(0.6 / 11)
