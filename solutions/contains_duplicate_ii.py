"""Contains duplicate II.

Budget: O(n) time.
"""


def contains_duplicate_ii(nums: list[int], k: int) -> bool:
    """Return whether nums[i] == nums[j] for some i < j with j - i <= k.

    Constraints:
    - 1 <= len(nums) <= 10**5
    - -10**9 <= nums[i] <= 10**9
    - 0 <= k <= 10**5

    >>> contains_duplicate_ii([8, 5, 6, 8], 3)
    True
    >>> contains_duplicate_ii([8, 5, 6, 8], 2)
    False
    """
    window: set[int] = set()  # the k values before index i
    for i, num in enumerate(nums):
        if num in window:
            return True
        window.add(num)
        if len(window) > k:
            window.remove(nums[i - k])
    return False
