from itertools import pairwise
from string import ascii_lowercase, digits

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Script
from solutions.approaches.time_map import LinearSearchTimeMap
from tests.drills.support.arrays import is_in_range, is_valid_string


@st.composite
def draw_script(draw):
    steps, timestamp = [], 0
    for key in draw(st.lists(st.sampled_from("aab"), min_size=1, max_size=10)):
        if draw(st.booleans()):
            timestamp += draw(st.integers(1, 3))
            steps.append(("set", key, draw(st.sampled_from("xyz0")), timestamp))
        else:
            steps.append(("get", key, draw(st.integers(1, timestamp + 2))))
    return Script(steps)


def one_key(n):
    """One key that is set many times, and queried at every timestamp."""
    sets = [("set", "a", f"v{i}", 2 * i) for i in range(1, n + 1)]
    return Script(sets + [("get", "a", time) for time in range(1, 2 * n + 2)])


def many_keys(n):
    """Many keys that are each set once, and queried at a later timestamp."""
    sets = [("set", f"k{i}", "v", i + 1) for i in range(n)]
    return Script(sets + [("get", f"k{i}", 2 * n) for i in range(n)])


class TestTimeMap(Drill):
    inputs = draw_script()
    oracle = LinearSearchTimeMap
    edges = {
        "a key that was never set": Script([("get", "a", 1)]),
        "before the first value": Script([("set", "a", "x", 5), ("get", "a", 4)]),
        "an equal timestamp": Script([("set", "a", "zz", 1), ("get", "a", 1)]),
        "the maximum timestamp": Script([("set", "a", "x", 10**7 - 1), ("get", "a", 10**7)]),
    }
    time = Budget(on=[one_key, many_keys], sizes=(32, 1024))

    def samples(self):
        return [one_key(n) for n in (2, 3, 4, 11)]

    def allows(self, script):
        times = [step[-1] for step in script.steps if step[0] == "set"]
        texts = [text for step in script.steps for text in step[1:-1]]
        return (
            len(script.steps) <= 200_000
            and all(earlier < later for earlier, later in pairwise(times))
            and all(is_in_range(step[-1], (1, 10**7)) for step in script.steps)
            and all(is_valid_string(text, (1, 100), ascii_lowercase + digits) for text in texts)
        )
