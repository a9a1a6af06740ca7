from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Script, scripts
from dojo.drill.shapes import described, falling, rising, shuffled
from solutions.approaches.median_finder import SortOnQuery


def make_script(nums):
    return Script([step for num in nums for step in (("add_num", num), ("find_median",))])


def make_stream_shape(shape, order):
    text = f"Numbers in {order} order, with a median query after each."
    return described(text, lambda n: make_script(shape(n)))


def starts_with_add(script):
    """The median of an empty stream is undefined."""
    return all(method == "add_num" for method, *_ in script.steps[:1])


class TestMedianFinder(Drill):
    inputs = scripts(add_num=[st.integers(-5, 5)], find_median=[]).filter(starts_with_add)
    oracle = SortOnQuery
    edges = {
        "zeros": make_script([0, 0, 1, 0]),
        "negative numbers": make_script([-1, -2, -3, -4]),
        "extreme values": make_script([100_000, 99_999, -100_000, -100_000, -100_000]),
        "a repeated query": Script(
            [("add_num", 1), ("add_num", 2), ("find_median",), ("find_median",)]
        ),
    }
    time = Budget(
        on=[
            make_stream_shape(shuffled, "random"),
            make_stream_shape(rising, "ascending"),
            make_stream_shape(falling, "descending"),
        ],
        sizes=(64, 2048),
    )

    def samples(self):
        return (make_script(shuffled(n)) for n in range(5, 15))

    def allows(self, script):
        nums = [num for _, *args in script.steps for num in args]
        in_range = len(script.steps) <= 50_000 and all(abs(num) <= 100_000 for num in nums)
        return in_range and starts_with_add(script)
