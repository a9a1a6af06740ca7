"""Three sum.

Budget: O(n²) time.
"""


def three_sum(nums: list[int]) -> list[list[int]]:
    """Return all unique triplets of elements that sum to 0.

    A triplet uses three distinct indices. The triplets, and the values within
    a triplet, may be in any order.

    Constraints:
    - 3 <= len(nums) <= 3,000
    - -10**5 <= nums[i] <= 10**5

    >>> three_sum([2, -4, 1, 2, 3, 1])
    [[-4, 1, 3], [-4, 2, 2]]
    """
    nums = sorted(nums)
    triplets = []
    for i, first in enumerate(nums):
        if i > 0 and first == nums[i - 1]:
            continue  # a duplicate first value gives duplicate triplets
        left, right = i + 1, len(nums) - 1
        while left < right:
            total = first + nums[left] + nums[right]
            if total < 0:
                left += 1
            elif total > 0:
                right -= 1
            else:
                triplets.append([first, nums[left], nums[right]])
                left += 1
                while left < right and nums[left] == nums[left - 1]:
                    left += 1
    return triplets
