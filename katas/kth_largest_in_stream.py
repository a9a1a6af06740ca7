"""Kth largest element in a stream.

Constraints:
- 0 <= len(nums) <= 10,000 and 1 <= k <= len(nums) + 1
- -10,000 <= nums[i], val <= 10,000
- There are at most 10,000 calls.

    >>> stream = KthLargest(2, [6, 1, 4])
    >>> stream.add(3)
    4
    >>> stream.add(6)
    6

Budget: O(log k) time per call of `add`.
"""


class KthLargest:
    """A stream of integers, in which equal values count separately."""

    def __init__(self, k: int, nums: list[int]) -> None:
        """Initialize the stream with `nums`."""
        raise NotImplementedError

    def add(self, val: int) -> int:
        """Add `val`, and return the kth largest value in the stream."""
        raise NotImplementedError
