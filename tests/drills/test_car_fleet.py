from itertools import combinations

from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from dojo.drill.shapes import shuffled
from solutions.approaches.car_fleet import brute_force
from tests.drills.support.arrays import is_valid_array


@st.composite
def draw_case(draw):
    target = draw(st.integers(1, 12))
    position = draw(st.lists(st.integers(0, target - 1), min_size=1, max_size=6, unique=True))
    return target, position, [draw(st.integers(1, 5)) for _ in position]


def make_equal_speeds(n):
    """Shuffled cars of equal speed, so that each is its own fleet."""
    return n, shuffled(n), [1] * n


def make_one_fleet(n):
    """Shuffled cars that all catch up with the one in front."""
    position = shuffled(n)
    return 2 * n, position, [n - start for start in position]


class TestCarFleet(Drill):
    inputs = draw_case()
    oracle = brute_force
    edges = {
        "one car": (1, [0], [1]),
        "they meet exactly at the target": (10, [0, 5], [2, 1]),
        "they would meet after the target": (10, [0, 7], [3, 1]),
        "a car slows down before another reaches it": (10, [0, 4, 6], [3, 6, 1]),
        "arrival times within the same hour": (10, [3, 5], [4, 4]),
        "arrival times that differ by 10**-12": (10**6, [1, 2], [10**6, 999_999]),
    }
    time = Budget(on=[make_equal_speeds, make_one_fleet], sizes=(64, 2048))

    def samples(self):
        # Each pair meets exactly at the target, where a second rounding can break the tie.
        for rear_speed, front_speed in combinations((75, 49, 10, 7, 3, 1), 2):
            for hours in (1, 3):
                target = hours * rear_speed + 1
                yield target, [1, target - hours * front_speed], [rear_speed, front_speed]

    def allows(self, target, position, speed):
        return (
            len(set(position)) == len(position) == len(speed)
            and target <= 10**6
            and is_valid_array(position, length=(1, 100_000), values=(0, target - 1))
            and is_valid_array(speed, length=(1, 100_000), values=(1, 10**6))
        )
