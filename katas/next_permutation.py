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
    raise NotImplementedError
