"""Product of array except self.

Budget: O(n) time.
"""


def product_except_self(nums: list[int]) -> list[int]:
    """Return a list whose element i is the product of all but `nums[i]`.

    Do not use division.

    Constraints:
    - 2 <= len(nums) <= 10**5
    - -30 <= nums[i] <= 30
    - each answer, and the product of any prefix or suffix, fits in 32 bits

    >>> product_except_self([2, 5, -1, 3])
    [-15, -6, 30, -10]
    """
    raise NotImplementedError
