"""Range sum query: the array is immutable.

Constraints:
- 1 <= len(nums) <= 10**4
- -10**5 <= nums[i] <= 10**5
- 0 <= left <= right < len(nums)
- There are at most 10**4 queries.

    >>> array = NumArray([4, -1, 7, 2])
    >>> array.sum_range(0, 2), array.sum_range(3, 3)
    (10, 2)

Budget: O(1) time per query, after O(n) time in the constructor.
"""


class NumArray:
    """An array that answers queries for the sum of a range."""

    def __init__(self, nums: list[int]) -> None:
        """Preprocess `nums`."""
        raise NotImplementedError

    def sum_range(self, left: int, right: int) -> int:
        """Return the sum from index `left` to index `right`, inclusive."""
        raise NotImplementedError
