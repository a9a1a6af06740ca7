"""What counting, radix and bucket sort share. A case is the items and their key function."""

from random import Random

from hypothesis import strategies as st

from dojo.drill import Call, Drill, Fault, Shown, expect, stage
from dojo.drill.shapes import described, shuffled

from .watched_keys import is_comparison_sort

IDENTITY = Shown("lambda item: item", lambda item: item)
RANK = Shown("lambda item: item['rank']", lambda item: item["rank"])
PRINTED_LENGTH = Shown("lambda item: len(str(item))", lambda item: len(str(item)))


def make_identity_case(keys):
    """Return a case whose items are their own keys."""
    return keys, IDENTITY


def make_record_case(keys):
    """Return a case whose items are distinguishable, but neither comparable nor hashable."""
    return [{"id": i, "rank": key} for i, key in enumerate(keys)], RANK


def build_case_strategy(keys):
    """Return a strategy for cases, given the strategy for one key."""
    lists = st.lists(keys, max_size=8)
    return lists.map(make_identity_case) | lists.map(make_record_case)


def with_identity_key(shape):
    return described(shape.__doc__, lambda n: make_identity_case(shape(n)))


def draw_with_duplicates(n, draw_key):
    rng = Random(n)
    return rng.choices([draw_key(rng) for _ in range(n)], k=n)


def get_key_function(key):
    return key.value if isinstance(key, Shown) else key


class DistributionSort(Drill):
    """A sort's drill adds its range of keys and its budget."""

    idea: str  # what the sort does instead of comparing
    method_test_keys = shuffled(1024)  # distinct; a correct attempt compares few of them

    edges = {
        "no items": make_identity_case([]),
        "one item": make_identity_case([0]),
        "two out of order": make_identity_case([1, 0]),
        "equal keys": make_identity_case([4, 4]),
        "a duplicate": make_identity_case([2, 1, 2]),
        "both signs": make_identity_case([2, -1, 0]),
        "only negative keys": make_identity_case([-1, -2]),
        "a tie": make_record_case([1, 1]),
        "a tie before a smaller key": make_record_case([1, 1, 0]),
        "a negative tie": make_record_case([-1, 0, -1]),
        "items that look like empty slots": ([None, 0, [], ""], PRINTED_LENGTH),
        "an empty tuple": make_identity_case(()),
        "a tuple of one": make_identity_case((1,)),
        "a tuple of equal keys": make_identity_case((4, 4, 4)),
        "a tuple": make_identity_case((30, 10, 20)),
        "a string": ("cab", ord),
    }

    def allows(self, items, key):
        return self.allows_keys([*map(get_key_function(key), items)])

    def allows_keys(self, keys):
        return all(isinstance(key, int) for key in keys)

    def call(self, items, key):
        return Call(self.target, items, key=key)

    def outcome(self, run):
        assert run.result is not run.after[0] or not isinstance(run.result, list), (
            "return a new list, not the one that was given"
        )
        return run.result

    def check(self, result, items, key):
        key, message = get_key_function(key), ""
        expected = sorted(items, key=key)
        if result != expected and isinstance(result, list) and all(x in items for x in result):
            if [*map(key, result)] == [*map(key, expected)]:
                self.kata.require(self.test_method)  # a wrong algorithm is reported first
                message = "not stable: items with equal keys must keep their order"
        expect(result, expected, message)

    @stage.method
    def test_method(self):
        if is_comparison_sort(self, self.method_test_keys):
            note = "It finds the order by comparing keys with one another, which takes n log n."
            raise Fault("method", "wrong method: this is a comparison sort", note, self.idea)
