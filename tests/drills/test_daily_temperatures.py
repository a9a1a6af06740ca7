from dojo.drill import Budget, Drill, arguments
from solutions.approaches.daily_temperatures import brute_force
from tests.drills.support.arrays import is_valid_array, make_list_strategy, make_random_lists


def make_constant(n):
    """The same temperature on every day."""
    return [50] * n


def make_warm_last_day(n):
    """Two temperatures that alternate, and then one warmer day."""
    return [50 + i % 2 for i in range(n - 1)] + [100]


def make_gradual_cooling(n):
    """Temperatures that fall gradually from 100 to 30."""
    return [100 - 71 * i // n for i in range(n)]


class TestDailyTemperatures(Drill):
    inputs = arguments(make_list_strategy(30, 35))
    oracle = brute_force
    edges = {
        "one day": [30],
        "equal temperatures before a warmer one": [40, 40, 41],
        "one day resolves several": [70, 60, 50, 80],
        "the minimum and maximum values": [30, 100, 99, 100, 100],
    }
    time = Budget(on=[make_constant, make_warm_last_day, make_gradual_cooling])

    def samples(self):
        return make_random_lists(range(30, 101))

    def allows(self, temperatures):
        return is_valid_array(temperatures, length=(1, 100_000), values=(30, 100))
