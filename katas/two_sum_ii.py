"""Two sum II: the input is sorted.

Budget: O(n) time and O(1) space.
"""


def two_sum_ii(numbers: list[int], target: int) -> list[int]:
    """Return the 1-based indices [i, j], i < j, of the pair with sum `target`.

    Constraints:
    - 2 <= len(numbers) <= 30,000
    - -1,000 <= numbers[i], target <= 1,000
    - `numbers` is sorted in non-decreasing order
    - exactly one pair of indices has that sum

    >>> two_sum_ii([1, 3, 4, 6, 9], 9)
    [2, 4]
    """
    raise NotImplementedError
