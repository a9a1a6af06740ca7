from itertools import accumulate

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Script
from solutions.approaches.hit_counter import LinearScanCounter
from tests.drills.support.arrays import is_valid_array


@st.composite
def draw_script(draw):
    gaps = draw(st.lists(st.sampled_from([0, 1, 2, 150, 299, 300]), min_size=1, max_size=10))
    names = st.sampled_from(["hit", "get_hits"])
    steps = [(draw(names), time) for time in accumulate(gaps, initial=1)]
    return Script([*steps, ("get_hits", steps[-1][1])])


def make_script(timestamps):
    return Script([(name, time) for time in timestamps for name in ("hit", "get_hits")])


# Neither shape has many distinct seconds in one window: a scan of at most 300 buckets is O(1).
def make_burst(n):
    """Many hits in one second, with a query after each."""
    return make_script([1000] * n)


def make_sparse_hits(n):
    """A hit every 100 seconds, with a query after each."""
    return make_script(range(1000, 1000 + 100 * n, 100))


class TestHitCounter(Drill):
    inputs = draw_script()
    oracle = LinearScanCounter
    edges = {
        "no hits": Script([("get_hits", 1)]),
        "the end of the window": Script([("hit", 1), ("get_hits", 300), ("get_hits", 301)]),
        "the maximum timestamp": make_script([1, 2 * 10**9 - 300, 2 * 10**9 - 299, 2 * 10**9]),
    }
    time = Budget(on=[make_burst, make_sparse_hits], sizes=(8, 150))

    def allows(self, script):
        times = [time for _, time in script.steps]
        return is_valid_array(times, (0, 300), (1, 2 * 10**9)) and times == sorted(times)
