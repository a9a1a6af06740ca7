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

import heapq


class KthLargest:
    """A stream of integers, in which equal values count separately."""

    def __init__(self, k: int, nums: list[int]) -> None:
        """Initialize the stream with `nums`."""
        self._k = k
        self._min_heap: list[int] = []  # the k largest values, so the root is the kth largest
        for num in nums:
            self.add(num)

    def add(self, val: int) -> int:
        """Add `val`, and return the kth largest value in the stream."""
        heapq.heappush(self._min_heap, val)
        if len(self._min_heap) > self._k:
            heapq.heappop(self._min_heap)
        return self._min_heap[0]
