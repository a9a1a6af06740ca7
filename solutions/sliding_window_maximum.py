"""Sliding window maximum.

Budget: O(n) time.
"""

from collections import deque


def sliding_window_maximum(nums: list[int], k: int) -> list[int]:
    """Return the maximum of each subarray of length `k`, from left to right.

    Constraints:
    - 1 <= k <= len(nums) <= 10**5
    - -10**4 <= nums[i] <= 10**4

    >>> sliding_window_maximum([7, 2, 4, 1, 3, 9], 3)
    [7, 4, 4, 9]
    """
    maximums = []
    candidates: deque[int] = deque()  # monotonic deque of indices, by decreasing value
    for right, num in enumerate(nums):
        while candidates and nums[candidates[-1]] <= num:
            candidates.pop()  # older and no larger, so it is never needed again
        candidates.append(right)
        if candidates[0] == right - k:  # it has left the window
            candidates.popleft()
        if right >= k - 1:
            maximums.append(nums[candidates[0]])
    return maximums
