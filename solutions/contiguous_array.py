"""Contiguous array.

Budget: O(n) time.
"""


def contiguous_array(nums: list[int]) -> int:
    """Return the length of the longest subarray with as many zeros as ones.

    A subarray is contiguous, and may be empty.

    Constraints:
    - 1 <= len(nums) <= 10**5
    - nums[i] is 0 or 1

    >>> contiguous_array([1, 1, 1, 0, 1, 0, 1])
    4
    """
    first_index = {0: -1}  # balance -> the first index with it; -1 ends the empty prefix
    balance = longest = 0  # balance is the number of ones minus the number of zeros
    for i, num in enumerate(nums):
        balance += 1 if num == 1 else -1
        if balance in first_index:
            longest = max(longest, i - first_index[balance])
        else:
            first_index[balance] = i
    return longest
