"""Next permutation.

Budget: O(n) time.
"""


def next_permutation(nums: list[int]) -> None:
    """Rearrange `nums`, in place, into its next permutation.

    That is the smallest arrangement that is lexicographically greater. If
    there is none, wrap around to ascending order. Aim for constant space.

    Constraints:
    - 1 <= len(nums) <= 100
    - 0 <= nums[i] <= 100

    >>> nums = [2, 4, 7, 5, 1]
    >>> next_permutation(nums)
    >>> nums
    [2, 5, 1, 4, 7]
    """
    # The longest non-increasing suffix is already in its last permutation.
    pivot = len(nums) - 2
    while pivot >= 0 and nums[pivot] >= nums[pivot + 1]:
        pivot -= 1
    if pivot >= 0:
        successor = len(nums) - 1
        while nums[successor] <= nums[pivot]:
            successor -= 1
        nums[pivot], nums[successor] = nums[successor], nums[pivot]
    # The suffix is still non-increasing, so reversing it sorts it.
    left, right = pivot + 1, len(nums) - 1
    while left < right:
        nums[left], nums[right] = nums[right], nums[left]
        left += 1
        right -= 1
