import re

from dojo.drill import Budget, Drill
from solutions.approaches.time_tracker import ShiftListTracker
from tests.drills.support.call_tables import CallTable, has_valid_arguments, list_steps, make_names
from tests.drills.support.timelines import Relative, add_timestamps, has_increasing_timestamps

RULES = {
    **dict.fromkeys(["timestamp", "start", "end"], (1, 10**9)),
    "name": re.compile("[a-z]{1,20}"),
    "rate": (0, 10**6),
}
INTERVAL_METHODS = {"rank_workers", "get_pay", "add_bonus_interval", "get_bonus"}
NAMES = ["a", "a", "a", "a", "b", "b", "ab"]


def make_intervals(durations):
    return [(Relative(s), Relative(s + d)) for s in range(-40, 3) for d in durations]


INTERVALS = make_intervals([0, 3, 12, 25, 45, 45])
LEVEL_1 = CallTable(
    {
        "add_worker": (1, NAMES),
        "clock_in": (4, NAMES),
        "clock_out": (4, NAMES),
        "get_time_worked": (1, NAMES),
    },
    setup=[("add_worker", "b"), ("add_worker", "a")],
    gaps=(1, 1, 2, 3),
)
LEVEL_2 = LEVEL_1.extend(rank_workers=(3, INTERVALS))
LEVEL_3 = LEVEL_2.extend(
    rank_workers=(1, INTERVALS), set_rate=(3, NAMES, [0, 2, 3, 10]), get_pay=(4, NAMES, INTERVALS)
)
LEVEL_4 = LEVEL_3.extend(
    get_pay=(1, NAMES, INTERVALS),
    add_bonus_interval=(4, make_intervals([0, 1, 4, 9, 20])),
    get_bonus=(5, NAMES, INTERVALS),
)


def make_shifts(count):
    return [("add_worker", "a"), *[("clock_in", "a"), ("clock_out", "a")] * count]


def make_workers(count):
    methods = ["add_worker", "clock_in", "clock_out"]
    return [(method, name) for method in methods for name in make_names(count)]


def make_long_shift(*queries):
    steps = [("add_worker", "a"), ("set_rate", "a", 999_999), ("clock_in", "a"), ("clock_out", "a")]
    return add_timestamps([*steps, *queries], [1, 1, 1, 10**9 - 10] + [1] * len(queries))


def many_workers(n):
    """Many workers, each with one shift."""
    return add_timestamps(make_workers(n))


def totals_of_many_shifts(n):
    """A worker with many shifts, whose total is read after each new one."""
    steps = [("clock_in", "a"), ("clock_out", "a"), ("get_time_worked", "a")] * 4
    return add_timestamps(steps, before=make_shifts(n))


def ranking_of_many_workers(n):
    """A ranking of many workers, each with one shift."""
    return add_timestamps([("rank_workers", 1, 3 * n)], before=make_workers(n))


def pay_for_many_shifts(n):
    """Pay for intervals that each cover half of a worker's many shifts."""
    queries = [("get_pay", "a", start, start + n) for start in range(1, n, n // 8)]
    return add_timestamps(queries * 2, before=[*make_shifts(n), ("get_pay", "a", 1, 2)])


def pay_at_many_rates(n):
    """Pay for a worker whose rate changed before each of many shifts."""
    before = [("add_worker", "a")]
    for rate in range(n):
        before += [("set_rate", "a", rate), ("clock_in", "a"), ("clock_out", "a")]
    queries = [("get_pay", "a", start, start + n) for start in range(1, 2 * n, n // 4)]
    return add_timestamps(queries, before=[*before, ("get_pay", "a", 1, 2)])


def many_bonus_intervals(n):
    """Many shifts, and as many disjoint bonus intervals."""
    intervals = [("add_bonus_interval", 2 * i, 2 * i + 1) for i in range(1, n + 1)]
    return add_timestamps([("get_bonus", "a", 1, 3 * n)], before=make_shifts(n) + intervals)


class TrackerDrill(Drill):
    oracle = ShiftListTracker
    draws = 15

    def allows(self, script):
        return (
            has_valid_arguments(script, ShiftListTracker, **RULES)
            and has_increasing_timestamps(script)
            and all(s[-2] <= s[-1] for s in list_steps(script) if s[0] in INTERVAL_METHODS)
        )


class TestShifts(TrackerDrill):
    inputs, samples = LEVEL_1.build_strategy(), LEVEL_1.generate_samples
    time = Budget(on=[many_workers, totals_of_many_shifts], sizes=(8, 128))


class TestRankings(TrackerDrill):
    level = 2
    inputs, samples = LEVEL_2.build_strategy(), LEVEL_2.generate_samples
    edges = {
        "no workers": add_timestamps([("rank_workers", 1, 10**9)]),
        "a long shift": add_timestamps(
            [*make_shifts(1), ("rank_workers", 1, 10**9)], [1, 1, 10**9 - 3, 1]
        ),
    }
    time = Budget(on=[ranking_of_many_workers], sizes=(8, 128))


class TestPay(TrackerDrill):
    level = 3
    inputs, samples = LEVEL_3.build_strategy(), LEVEL_3.generate_samples
    edges = {
        "a long shift": make_long_shift(("rank_workers", 1, 10**9), ("get_pay", "a", 4, 10**9))
    }
    time = Budget(on=[pay_for_many_shifts, pay_at_many_rates], sizes=(8, 512))


class TestBonuses(TrackerDrill):
    level = 4
    inputs, samples = LEVEL_4.build_strategy(), LEVEL_4.generate_samples
    edges = {
        "nested intervals": make_long_shift(
            ("add_bonus_interval", 5, 10**9),
            ("add_bonus_interval", 6, 7),
            ("add_bonus_interval", 8, 9),
            ("get_bonus", "a", 1, 10**9),
        ),
        "a worker added after the interval": add_timestamps(
            [("add_bonus_interval", 1, 9), *make_shifts(1), ("get_bonus", "a", 1, 9)]
        ),
    }
    time = Budget(on=[many_bonus_intervals], sizes=(8, 128))
