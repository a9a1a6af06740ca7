"""Two numbers with a given sum.

Budget: O(n) time.
"""


def two_sum(nums: list[int], target: int) -> list[int]:
    """Return the two indexes, in any order, whose numbers add up to `target`.

    Exactly one pair does, and an index cannot be used twice. There are 2 to
    10,000 numbers. They and the target are from -10**9 to 10**9.

    >>> two_sum([8, 5, 1, 9], 10)
    [2, 3]
    """
    index_of: dict[int, int] = {}
    for i, number in enumerate(nums):
        partner = target - number
        if partner in index_of:
            return [index_of[partner], i]
        index_of[number] = i  # stored after the look-up, so it cannot be its own partner
    return []
