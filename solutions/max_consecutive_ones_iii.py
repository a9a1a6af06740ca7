"""Max consecutive ones III.

Budget: O(n) time.
"""


def max_consecutive_ones_iii(nums: list[int], k: int) -> int:
    """Return the length of the longest run of 1s after at most `k` flips.

    A flip changes one 0 to a 1.

    Constraints:
    - 1 <= len(nums) <= 10**5
    - nums[i] is 0 or 1
    - 0 <= k <= len(nums)

    >>> max_consecutive_ones_iii([1, 0, 0, 1, 1, 0, 1], 1)  # flip index 5
    4
    """
    longest = left = zero_count = 0
    for right, num in enumerate(nums):
        if num == 0:
            zero_count += 1
        while zero_count > k:  # shrink the window until k flips suffice
            if nums[left] == 0:
                zero_count -= 1
            left += 1
        longest = max(longest, right - left + 1)
    return longest
