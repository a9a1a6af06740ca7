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
    raise NotImplementedError
