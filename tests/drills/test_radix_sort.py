from hypothesis import strategies as st

from dojo.drill import Budget, Fault, stage
from dojo.drill.shapes import few_distinct, shuffled

from .support.distribution import (
    DistributionSort,
    build_case_strategy,
    draw_with_duplicates,
    make_identity_case,
    make_record_case,
    with_identity_key,
)


def mixed_sign_keys(n):
    """Random keys from -n² to n², with duplicates."""
    return draw_with_duplicates(n, lambda rng: rng.randrange(-(n**2), n**2))


def one_outlier(n):
    """A shuffled list of small keys, and one of ten digits."""
    return [*shuffled(n - 1), 10**9]


class TestRadixSort(DistributionSort):
    idea = "Radix sort distributes the items into buckets, by one digit of the key at a time."
    method_test_keys = one_outlier(1024)  # one split by value leaves all the others together
    inputs = build_case_strategy(st.integers(-3, 3) | st.integers(-1100, 1100))
    draws = 40  # in base 65,536, even the smallest call is slow
    edges = DistributionSort.edges | {
        "a column of zeros": make_identity_case([201, 102]),
        "two columns of zeros": make_identity_case([200, 0, 100]),
        "sixteen bits of zeros": make_identity_case([2**17, 0, 2**16]),
        "the longest key is negative": make_identity_case([1, -1000, -999]),
        "the range is longer than any key": make_identity_case([200, -200]),
        "negative keys around a byte boundary": make_identity_case([-255, -256, -1]),
    }
    time = Budget(
        on=[with_identity_key(one_outlier), with_identity_key(few_distinct)],
        variables=lambda keys, _: {"n": len(keys), "d": len(str(max(keys)))},
    )
    large = {with_identity_key(mixed_sign_keys): 10_000}

    def samples(self):
        for power in (2, 10, 16, 100, 256, 1000, 1024, 2048, 65536, 2**32, 2**64, 10**30, 2**130):
            yield make_identity_case([power, 1, 0])
        yield from map(make_identity_case, ([2**64 + 1, 2**64, 0], [1, -(2**64)]))
        yield from (make_record_case(mixed_sign_keys(n)) for n in (9, 20, 70, 300))

    @stage.edges
    def test_has_no_slot_for_every_key(self):
        """Report a counting sort as too slow, before large keys exhaust its memory."""
        near, far = (
            self.kata.run(self.call(*make_identity_case([key, 0]))).step_profile
            for key in (2**17, 2**20)
        )
        if far.steps > 4 * near.steps:
            headline = "too slow: grows with the range of the keys, and not with their digits"
            note = f"It takes {near.steps:,} steps with the key 2**17, {far.steps:,} with 2**20."
            raise Fault("time", headline, note, line=far.hottest_line)
