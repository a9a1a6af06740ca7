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
    raise NotImplementedError
