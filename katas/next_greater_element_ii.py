"""Next greater element II.

Budget: O(n) time.
"""


def next_greater_element_ii(nums: list[int]) -> list[int]:
    """Return the next greater element of each element of a circular array.

    That is the first strictly greater value to its right, wrapping around
    from the last index to the first, or -1 if there is none.

    Constraints:
    - 1 <= len(nums) <= 10**4
    - -10**9 <= nums[i] <= 10**9

    >>> next_greater_element_ii([4, 7, 2, 5, 3])
    [7, -1, 5, 7, 4]
    """
    raise NotImplementedError
