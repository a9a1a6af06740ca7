import re

from dojo.drill import Budget, Drill, Script
from solutions.approaches.rate_limiter import (
    FixedWindowHistory,
    SlidingWindowHistory,
    TieredHistory,
    TokenBucketHistory,
)
from tests.drills.support.call_tables import (
    CallTable,
    has_nondecreasing_timestamps,
    has_valid_arguments,
    make_names,
)
from tests.drills.support.timelines import add_timestamps

RULES = {
    **dict.fromkeys(["limit", "client_limit", "global_limit", "window"], (1, 10**9)),
    **dict.fromkeys(["capacity", "refill", "period", "cost"], (1, 10**9)),
    "timestamp": (0, 10**9),
    "client": re.compile("[a-z]{1,20}"),
}
CLIENTS = ["a", "a", "a", "b", "b", "c"]
COSTS = [1, 1, 2, 3, 5]
WINDOWS = [1, 2, 3, 5, 10]
GAPS = (0, 0, 0, 0, 0, 1, 1, 1, 2, 5)

FIXED = CallTable(
    {"allow": (5, CLIENTS), "get_remaining": (2, CLIENTS)}, new=[[1, 2, 3], WINDOWS], gaps=GAPS
)
SLIDING = FIXED.extend(get_retry_after=(2, CLIENTS))
BUCKET = CallTable(
    {
        "allow": (5, CLIENTS, COSTS),
        "get_remaining": (2, CLIENTS),
        "get_retry_after": (2, CLIENTS, COSTS),
    },
    new=[[1, 2, 3, 5], [1, 2, 3], WINDOWS],
    gaps=GAPS,
)
TIERED = CallTable(
    SLIDING.calls | {"count_active_clients": (1,)},
    new=[[1, 2, 3], [1, 2, 3, 4], WINDOWS],
    gaps=GAPS,
)


def make_requests(clients, *args):
    return [(method, c, *args) for c in clients for method in ("allow", "get_retry_after")]


def many_clients(n):
    """Many clients, each with one request."""
    return add_timestamps([("allow", name) for name in make_names(n)], new=[1, 10**6])


def large_limit(n):
    """One client that reaches a large limit."""
    return add_timestamps([("allow", "a"), ("get_remaining", "a")] * n, new=[n // 2, 10**6])


def short_windows(n):
    """Requests that are n windows apart."""
    return add_timestamps([("allow", "a"), ("get_remaining", "a")] * 4, [2 * n] * 8, new=[1, 2])


def long_windows(n):
    """A few requests, in windows of length n."""
    return add_timestamps(make_requests("aaaa"), [n // 4] * 8, new=[1, n])


def full_sliding_window(n):
    """One client whose requests fill a large window, and then expire one by one."""
    return add_timestamps(make_requests("a" * n), new=[n // 2, n + 3])


def many_buckets(n):
    """Many clients, each with one request."""
    return add_timestamps(make_requests(make_names(n), 2), new=[3, 1, 7])


def long_waits(n):
    """Large costs, and long waits between requests."""
    return add_timestamps(make_requests("aaaa", n), [n] * 8, new=[n, 1, 3])


def many_active_clients(n):
    """Many clients with requests that count, under a large global limit."""
    steps = []
    for name in make_names(n):
        steps += [*make_requests([name]), ("count_active_clients",)]
    return add_timestamps(steps, new=[1, n // 2, 2 * n])


def one_busy_client(n):
    """One client that reaches a large limit."""
    return add_timestamps(make_requests("a" * n), new=[n // 2, n, n + 3])


def long_global_waits(n):
    """A few requests that are far apart, in windows of length n."""
    return add_timestamps(make_requests("aabb"), [n // 4] * 8, new=[1, 2, n])


def stream_of_new_clients(code, n):
    """A stream of n clients that each appear once, and one that keeps returning."""
    names = make_names(n)

    def send_requests():
        limiter = code.TieredLimiter(2, 4, 8)
        for timestamp, name in enumerate(names):
            limiter.allow(timestamp, "z")
            limiter.get_remaining(timestamp, name)
            limiter.get_retry_after(timestamp, name)
            limiter.allow(timestamp, name)

    return send_requests


class LimiterDrill(Drill):
    draws = 15

    def allows(self, script):
        is_ordered = has_nondecreasing_timestamps(script)
        return is_ordered and has_valid_arguments(script, self.oracle, **RULES)


class TestFixedWindowLimiter(LimiterDrill):
    oracle = FixedWindowHistory
    inputs, samples = FIXED.build_strategy(), FIXED.generate_samples
    time = Budget(on=[many_clients, large_limit, short_windows], sizes=(8, 256))


class TestSlidingWindowLimiter(LimiterDrill):
    level = 2
    oracle = SlidingWindowHistory
    inputs, samples = SLIDING.build_strategy(), SLIDING.generate_samples
    time = Budget(
        on=[full_sliding_window, many_clients, short_windows, long_windows], sizes=(8, 256)
    )


class TestTokenBucketLimiter(LimiterDrill):
    level = 3
    oracle = TokenBucketHistory
    inputs, samples = BUCKET.build_strategy(), BUCKET.generate_samples
    edges = {
        "ten tenths of a token": add_timestamps([("allow", "a", 1)] * 11, new=[1, 1, 10]),
        "a tiny fraction short of a full bucket": Script(
            [("allow", 0, "a", 1), ("get_remaining", 10**9 - 1, "a")]
            + [("get_retry_after", 10**9 - 1, "a", 10**9), ("allow", 10**9 - 1, "a", 10**9)],
            new=[10**9, 1, 10**9],
        ),
    }
    time = Budget(on=[many_buckets, long_waits], sizes=(8, 256))


class TestTieredLimiter(LimiterDrill):
    level = 4
    oracle = TieredHistory
    inputs, samples = TIERED.build_strategy(), TIERED.generate_samples
    time = Budget(on=[many_active_clients, one_busy_client, long_global_waits], sizes=(8, 128))
    space = Budget(on=[stream_of_new_clients], sizes=(128, 2048), variables=lambda _: {"g": 4})
