from dataclasses import replace

from dojo.drill import Budget, Drill, Script
from solutions.approaches.credit_ledger import ReplayLedger
from tests.drills.support.call_tables import (
    CallTable,
    has_nondecreasing_timestamps,
    has_valid_arguments,
    list_steps,
)
from tests.drills.support.timelines import Relative

RULES = dict.fromkeys(["timestamp", "amount", "expires_at", "start", "end"], (1, 10**9))
QUERIES = ["get_balance", "get_expired", "count_rejected"]


def shuffle_steps(rng, script):
    """Keep a prefix in order, to test the change from one mode to the other."""
    index = rng.choice([0, len(script.steps) // 2])
    late_steps = rng.sample(script.steps[index:], len(script.steps) - index)
    return Script([*script.steps[:index], *late_steps])


LEVEL_1 = CallTable(
    {
        "grant": (4, [1, 2, 3, 5], [*map(Relative, [1, 2, 3, 5, 8, 13])]),
        "get_balance": (2,),
        "get_expired": (2,),
    },
    gaps=(0, 0, 0, 1, 1, 2),
)
LEVEL_2 = LEVEL_1.extend(spend=(4, [1, 2, 3, 6]), count_rejected=(1,))
LEVEL_3 = replace(LEVEL_2, transform=shuffle_steps)
LEVEL_4 = LEVEL_3.extend(get_spent=(3, [*map(Relative, [0, 1, 2, 5, 30])]))


def make_events(count):
    """Return grants and spends at the times from 1 to 2 * count, out of order."""
    events = []
    for i in range(count):
        time = 2 * (i * 7919 % count) + 1
        events += [("grant", time, 3, time + count // 2), ("spend", time + 1, 1 + i % 3)]
    return events


def make_queries(time):
    return [*((query, time) for query in QUERIES), ("get_spent", time // 2, time)]


def queries_after_many_events(n):
    """Queries at many timestamps, after n events and one query of each kind."""
    times = [n * eighths // 8 for eighths in (8, 2, 7, 3, 6, 4, 5, 9)]
    queries = [query for time in times for query in make_queries(time)]
    return Script(queries, before=make_events(n // 2) + make_queries(2 * n))


def first_query(n):
    """A late event and one query, after n events."""
    return Script([("spend", 1, 1), ("get_balance", n)], before=make_events(n // 2))


def many_unexpired_grants(n):
    """One query, after many grants that have not expired and as many small spends."""
    grants = [("grant", time, 2, 2 * n + time * 7919 % n) for time in range(1, n // 2 + 1)]
    spends = [("spend", time, 1) for time in range(n // 2 + 1, n + 1)]
    return Script([spends[-1], ("get_balance", n)], before=grants + spends[:-1])


class LedgerDrill(Drill):
    oracle = ReplayLedger
    draws = 15

    def allows(self, script):
        steps = list_steps(script)
        return (
            has_valid_arguments(script, ReplayLedger, **RULES)
            and (self.level > 2 or has_nondecreasing_timestamps(script))
            and all(step[1] < step[3] for step in steps if step[0] == "grant")
            and all(step[1] <= step[2] for step in steps if step[0] == "get_spent")
        )


class TestGrants(LedgerDrill):
    inputs, samples = LEVEL_1.build_strategy(), LEVEL_1.generate_samples
    edges = {
        "the latest expiry": Script(
            [("grant", 1, 10**9, 10**9), ("get_balance", 10**9 - 1), ("get_expired", 10**9)]
        ),
    }


class TestSpending(LedgerDrill):
    level = 2
    inputs, samples = LEVEL_2.build_strategy(), LEVEL_2.generate_samples
    edges = {
        "a large spend": Script(
            [
                ("grant", 1, 10**9, 9),
                ("grant", 1, 10**9, 9),
                ("spend", 2, 10**9),
                ("get_expired", 9),
            ]
        ),
    }


class TestEventsOutOfOrder(LedgerDrill):
    level = 3
    inputs, samples = LEVEL_3.build_strategy(), LEVEL_3.generate_samples
    edges = {
        "a late spend rejects one spend and admits another": Script(
            [("grant", 1, 5, 9), ("spend", 3, 5), ("spend", 4, 2), ("get_balance", 4)]
            + [("spend", 2, 1), ("get_balance", 4), ("count_rejected", 3), ("get_expired", 9)]
        ),
    }


class TestFastQueries(LedgerDrill):
    level = 4
    inputs, samples = LEVEL_4.build_strategy(), LEVEL_4.generate_samples
    time = [
        Budget(on=[queries_after_many_events], sizes=(8, 256)),
        Budget(
            "n log n", on=[first_query, many_unexpired_grants], sizes=(16, 256), asymptotic=False
        ),
    ]
