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
    products = []
    prefix = 1  # the product of the elements before the current one
    for num in nums:
        products.append(prefix)
        prefix *= num
    suffix = 1  # the product of the elements after index i
    for i in reversed(range(len(nums))):
        products[i] *= suffix
        suffix *= nums[i]
    return products
