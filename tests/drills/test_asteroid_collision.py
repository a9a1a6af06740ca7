from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.asteroid_collision import brute_force
from tests.drills.support.arrays import is_valid_array, make_random_lists

VALUES = [1, -1, 2, -2, 3, -3, 4, -4]


def make_one_large_asteroid(n):
    """Small asteroids that move right, and a large one that destroys them all."""
    return [1] * (n - 1) + [-1000]


def make_opposing_halves(n):
    """Asteroids of one size: the first half moves right, and the second left."""
    return [5] * (n // 2) + [-5] * (n // 2)


def make_late_collisions(n):
    """Many asteroids that never collide, and then pairs that do."""
    return [-1] * (n // 2) + [3, -2] * (n // 4)


class TestAsteroidCollision(Drill):
    inputs = arguments(st.lists(st.sampled_from(VALUES), min_size=2, max_size=8))
    oracle = brute_force
    edges = {
        "moving apart": [-2, 2],
        "the same direction": [-1, -2],
        "a tie ends the collisions": [1, 3, -3],
        "one destroys all the others": [1, 2, -3],
        "the maximum size": [1000, 999, -1000],
    }
    time = Budget(
        on=[make_one_large_asteroid, make_opposing_halves, make_late_collisions], sizes=(128, 2048)
    )

    def samples(self):
        return make_random_lists(VALUES)

    def allows(self, asteroids):
        return is_valid_array(asteroids, (2, 10_000), (-1000, 1000)) and 0 not in asteroids
