"""Kth largest element in an array.

Budget: O(n log n) time.
"""

import heapq


def kth_largest(nums: list[int], k: int) -> int:
    """Return the kth largest element. Equal elements count separately.

    Try to do it without sorting `nums`.

    Constraints:
    - 1 <= k <= len(nums) <= 100,000
    - -10,000 <= nums[i] <= 10,000

    >>> kth_largest([7, 2, 9, 4, 9], 3)
    7
    """
    min_heap: list[int] = []  # the k largest elements so far, so the root is the kth largest
    for num in nums:
        heapq.heappush(min_heap, num)
        if len(min_heap) > k:
            heapq.heappop(min_heap)
    return min_heap[0]
