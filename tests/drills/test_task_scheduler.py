from random import Random
from string import ascii_uppercase

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.task_scheduler import brute_force
from solutions.task_scheduler import task_scheduler


def short_cooldown(size):
    """Many tasks of four letters, with a short cooldown."""
    return Random(size).choices("ABCD", k=size), 2


def long_cooldown(n):
    """A few tasks with a long cooldown."""
    return list("AB" * 8), n


def get_variables(tasks, n):
    return {"t": task_scheduler(tasks, n)}


class TestTaskScheduler(Drill):
    inputs = arguments(
        st.lists(st.sampled_from("ABCZ"), min_size=1, max_size=10), st.integers(0, 4)
    )
    oracle = brute_force
    edges = {
        "one task": (["A"], 100),
        "no cooldown": (list("AAAB"), 0),
        "the maximum cooldown": (list("ZZ"), 100),
        "a tie for the most frequent task": (list("AABB"), 2),
        "no idle slot": (list("AABBCCD"), 1),
        "the most frequent task is last": (list("BCDEAAAA"), 1),
        "every letter": (list(ascii_uppercase * 2), 26),
    }
    time = [
        Budget(on=[short_cooldown], sizes=(128, 2048), variables=get_variables),
        Budget(on=[long_cooldown], sizes=(4, 100), variables=get_variables),
    ]

    def samples(self):
        for rng in map(Random, range(20)):
            yield rng.choices("ABCDEF", range(1, 7), k=20), rng.randint(1, 5)

    def allows(self, tasks, n):
        return 1 <= len(tasks) <= 10_000 and set(tasks) <= set(ascii_uppercase) and 0 <= n <= 100
