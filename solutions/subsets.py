"""Every subset of a set.

Budget: O(n·2^n) time.
"""


def subsets(nums: list[int]) -> list[list[int]]:
    """Return every subset once. The order is free, inside a subset too.

    There are 1 to 10 distinct numbers, from -10 to 10.

    >>> sorted(map(sorted, subsets([7, 4])))
    [[], [4], [4, 7], [7]]
    """
    found: list[list[int]] = []
    chosen: list[int] = []

    def extend(start: int) -> None:
        found.append(chosen.copy())
        for i in range(start, len(nums)):  # never look back, so no subset comes twice
            chosen.append(nums[i])
            extend(i + 1)
            chosen.pop()

    extend(0)
    return found
