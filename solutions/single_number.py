"""Single number.

Budget: O(n) time and O(1) space.
"""


def single_number(nums: list[int]) -> int:
    """Return the value that appears once. Every other value appears twice.

    Constraints:
    - 1 <= len(nums) <= 30,000
    - -30,000 <= nums[i] <= 30,000

    >>> single_number([7, 3, 5, 3, 7])
    5
    """
    single = 0
    for num in nums:
        single ^= num  # XOR cancellation: x ^ x == 0, in any order
    return single
