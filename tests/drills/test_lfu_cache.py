from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Script, scripts
from solutions.approaches.lfu_cache import LinearScanCache

keys = st.integers(0, 3)


def make_random_operations(n):
    """A full cache of n keys, with gets and puts of present and absent keys."""
    rng = Random(n)
    steps = [
        rng.choice([("get", key), ("put", key, index)])
        for index, key in enumerate(rng.choices(range(2 * n), k=200))
    ]
    return Script(steps, new=[n], before=[("put", key, key) for key in range(n)])


class TestLFUCache(Drill):
    inputs = scripts(new=[st.integers(1, 3)], get=[keys], put=[keys, st.integers(0, 9)])
    oracle = LinearScanCache
    edges = {
        "the maximum key and value": Script([("put", 10**5, 10**9), ("get", 10**5)], new=[1]),
        "a tie is broken by recency, not by insertion": Script(
            [("put", 1, 1), ("put", 2, 2), ("get", 2), ("get", 1), ("put", 3, 3), ("get", 1)],
            new=[2],
        ),
    }
    time = Budget(on=[make_random_operations], sizes=(128, 2048))

    def samples(self):
        return map(make_random_operations, [2, 3, 5, 10])

    def allows(self, script):
        steps = [*script.before, *script.steps]
        in_range = (0 <= key <= 10**5 and 0 <= sum(value) <= 10**9 for _, key, *value in steps)
        return 1 <= script.new[0] <= 10_000 and all(in_range)
