"""Three sum closest.

Budget: O(n²) time.
"""


def three_sum_closest(nums: list[int], target: int) -> int:
    """Return the sum nearest to `target` of elements at three distinct indices.

    Constraints:
    - 3 <= len(nums) <= 500
    - -1,000 <= nums[i] <= 1,000
    - -10**4 <= target <= 10**4
    - exactly one sum is nearest

    >>> three_sum_closest([8, -3, 5, 1, -7], 4)
    3
    """
    nums = sorted(nums)
    closest = nums[0] + nums[1] + nums[2]
    for i, first in enumerate(nums):
        left, right = i + 1, len(nums) - 1
        while left < right:
            total = first + nums[left] + nums[right]
            if abs(total - target) < abs(closest - target):
                closest = total
            if total < target:
                left += 1  # any other sum with nums[left] is even further below the target
            else:
                right -= 1
    return closest
