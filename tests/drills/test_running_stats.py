from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Script, expect, expect_close, stage
from solutions.approaches.running_stats import TwoPassStats

QUERIES = [("__len__",), ("mean",), ("ml_variance",), ("unbiased_variance",), ("z_interval",)]


def make_noise(n, center=0.0):
    rng = Random(n)
    return [center + rng.uniform(-10, 10) for _ in range(n)]


def make_script(values, queries=QUERIES):
    return Script([*(("add", value) for value in values), *queries])


def query_after_each_value(values):
    return Script([*QUERIES, *(step for value in values for step in make_script([value]).steps)])


def queries_after_stream(n):
    """Queries and new numbers, after a stream of n."""
    return Script(
        query_after_each_value(make_noise(8)).steps, before=make_script(make_noise(n)).steps
    )


def stream(n):
    """A stream of n numbers."""
    return make_script(make_noise(n))


def large_offset_stream(n):
    """A stream of n numbers near 10⁹."""
    return make_script(make_noise(n, 1e9))


class TestRunningStats(Drill):
    numbers = st.integers(-9, 9) | st.sampled_from([0.5, 0.1, -2.25])
    inputs = st.lists(numbers, min_size=1, max_size=8).map(query_after_each_value)
    draws = 50
    oracle = TwoPassStats
    raises = ValueError
    edges = {
        "a zero first": query_after_each_value([0, 1, 5]),
        "only zeros": query_after_each_value([0, 0]),
        "a mean of zero": query_after_each_value([-1, 1]),
        "zero variance": query_after_each_value([0.1] * 3),
        "zero variance, more values": query_after_each_value([0.7] * 7),
        "other confidences": make_script(
            [1, 3], [*(("z_interval", c) for c in (0.01, 0.5, 0.9, 0.9973, 1 - 1e-8)), *QUERIES]
        ),
    }
    malformed = {"a negative confidence": make_script([1, 3], [("z_interval", -0.5)])}
    time = Budget(on=[queries_after_stream], sizes=(32, 512))
    space = Budget(on=[stream], sizes=(512, 4096))
    large = {large_offset_stream: 20_000}

    def samples(self):
        for center in 1e9, -1e9, 10**9:
            for offsets in [0, 1], [-6, -3, 3, 6], [0.1] * 5:
                yield make_script([center + offset for offset in offsets])
        yield from (make_script(make_noise(n, center)) for n in (31, 300) for center in (0, 1e9))

    def allows(self, script):
        values = (step[1] for step in script.steps if step[0] == "add")
        confidences = (step[1] for step in script.steps if step[:-1] == ("z_interval",))
        # The statement promises an absolute error only up to values of about 10⁹.
        return all(abs(x) <= 2e9 for x in values) and all(0 < c < 1 for c in confidences)

    def check(self, results, script):
        oracle, tolerance = TwoPassStats(), 1e-6
        for got, (name, *args) in zip(results, script.steps):
            if name == "add":
                oracle.add(*args)
                tolerance = 1e-3 if abs(args[0]) > 1000 else tolerance
            elif not isinstance(got, ValueError):
                # The statement's tolerance is absolute, and a relative one would be huge at 10⁹.
                expected = getattr(oracle, name)(*args)
                magnitude = max(map(abs, expected)) if name == "z_interval" else abs(expected)
                description = f"{name}, after {len(oracle):,} numbers"
                expect_close(got, expected, description, tolerance=tolerance / max(1, magnitude))
                assert "variance" not in name or got >= 0, "a variance is never negative"

    @stage.edges
    def test_two_streams_share_nothing(self, kata):
        first, second = kata.RunningStats(), kata.RunningStats()
        first.add(1)
        expect(len(second), 0, "a number added to another stream is visible in this one")
