"""Move zeroes.

Budget: O(n) time and O(1) space.
"""


def move_zeroes(nums: list[int]) -> None:
    """Move every 0 to the end of `nums`, in place and without a copy.

    The other elements keep their relative order.

    Constraints:
    - 1 <= len(nums) <= 10**4
    - -2**31 <= nums[i] < 2**31

    >>> nums = [7, 0, 0, -2, 5]
    >>> move_zeroes(nums)
    >>> nums
    [7, -2, 5, 0, 0]
    """
    write = 0  # invariant: nums[:write] are nonzero, and nums[write:read] are 0
    for read in range(len(nums)):
        if nums[read] != 0:
            nums[write], nums[read] = nums[read], nums[write]
            write += 1
