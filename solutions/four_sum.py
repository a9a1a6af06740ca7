"""Four sum.

Budget: O(n³) time.
"""


def four_sum(nums: list[int], target: int) -> list[list[int]]:
    """Return all unique quadruplets of elements that sum to `target`.

    A quadruplet uses four distinct indices. The quadruplets, and the values
    within a quadruplet, may be in any order.

    Constraints:
    - 1 <= len(nums) <= 200
    - -10**9 <= nums[i], target <= 10**9

    >>> four_sum([3, 1, -2, 1, 4, 0], 5)
    [[-2, 0, 3, 4], [0, 1, 1, 3]]
    """
    nums = sorted(nums)
    quadruplets = []
    for i in range(len(nums)):
        if i > 0 and nums[i] == nums[i - 1]:
            continue
        for j in range(i + 1, len(nums)):
            if j > i + 1 and nums[j] == nums[j - 1]:
                continue  # nums[j] may equal nums[i], but not the previous second value
            for pair in _find_pairs(nums, j + 1, target - nums[i] - nums[j]):
                quadruplets.append([nums[i], nums[j], *pair])
    return quadruplets


def _find_pairs(nums: list[int], start: int, target: int) -> list[tuple[int, int]]:
    """Return the unique pairs in the sorted `nums[start:]` that sum to `target`."""
    pairs = []
    left, right = start, len(nums) - 1
    while left < right:
        total = nums[left] + nums[right]
        if total < target or (left > start and nums[left] == nums[left - 1]):
            left += 1
        elif total > target:
            right -= 1
        else:
            pairs.append((nums[left], nums[right]))
            left += 1
    return pairs
