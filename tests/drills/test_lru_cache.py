from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Script, scripts
from solutions.approaches.lru_cache import BruteForceCache

keys = st.integers(0, 3)


def random_operations(n):
    """A full cache of n keys, with gets and puts of present and absent keys."""
    rng = Random(n)
    steps = [
        rng.choice([("get", key), ("put", key, index)])
        for index, key in enumerate(rng.choices(range(2 * n), k=300))
    ]
    return Script(steps, new=[n], before=[("put", key, key) for key in range(n)])


class TestLRUCache(Drill):
    inputs = scripts(new=[st.integers(1, 3)], get=[keys], put=[keys, st.integers(0, 9)])
    oracle = BruteForceCache
    edges = {
        "the maximum key and value": Script([("put", 10_000, 100_000), ("get", 10_000)], new=[1])
    }
    time = Budget(on=[random_operations], sizes=(128, 2048))

    def samples(self):
        return map(random_operations, [2, 3, 5])

    def allows(self, script):
        steps = [*script.before, *script.steps]
        in_range = (0 <= key <= 10_000 and 0 <= sum(value) <= 100_000 for _, key, *value in steps)
        return 1 <= script.new[0] <= 3000 and all(in_range)
