from dojo.drill import Budget, Drill, Script
from dojo.drill.chance import check_distribution
from tests.drills.support.arrays import is_valid_array, make_list_strategy

PICK = ("pick_index",)


def make_script(w):
    return Script([PICK] * 4, new=[w])


def make_many_picks(n):
    """Many picks among n similar weights."""
    return Script([PICK] * 50, new=[[1 + i % 3 for i in range(n)]], before=[PICK])


def make_one_heavy_weight(n):
    """Many picks among n weights, of which one is half of the total."""
    return Script([PICK] * 50, new=[[1] * (n - 1) + [n]], before=[PICK])


def make_large_weights(n):
    """The constructor and one pick, with the weights 1 to n."""
    return Script([PICK], new=[list(range(1, n + 1))])


class TestWeightedPicker(Drill):
    inputs = make_list_strategy(1, 5).map(make_script)
    edges = {"one weight": make_script([1]), "extreme weights": make_script([1, 100_000, 1])}
    time = [
        Budget(on=[make_many_picks, make_one_heavy_weight], sizes=(64, 2048)),
        Budget("n", on=[make_large_weights], sizes=(64, 1024)),
    ]

    def check(self, results, script):
        for index in results:
            is_index = isinstance(index, int) and 0 <= index < len(script.new[0])
            assert is_index, f"pick_index() returns {index!r}, which is not an index of `w`"

    def allows(self, script):
        return len(script.steps) <= 10_000 and is_valid_array(*script.new, (1, 10_000), (1, 10**5))

    def test_picks_follow_the_weights(self, kata):
        for w in ([1, 1], [1, 3], [3, 1, 4, 1, 2], [150, 1], [100_000, 20_000, 50_000, 1]):
            with kata.unmetered() as code:
                picker = code.WeightedPicker(w.copy())
                draws = [picker.pick_index() for _ in range(4000)]
            check_distribution(f"with w = {w}, pick_index()", draws, dict(enumerate(w)))
