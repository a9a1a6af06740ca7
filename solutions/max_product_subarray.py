"""The largest product of a stretch.

Budget: O(n) time.
"""


def max_product_subarray(nums: list[int]) -> int:
    """Return the largest product of one or more consecutive numbers.

    There are 1 to 20,000 numbers, each from -10 to 10. The product of every
    stretch fits in a signed 32-bit integer.

    >>> max_product_subarray([3, 0, -2, 2, -3, -1])
    12
    """
    best = nums[0]
    least = greatest = 1  # of the products that end at the number before
    for x in nums:
        products = (x, x * least, x * greatest)  # a negative x turns the least into the greatest
        least, greatest = min(products), max(products)
        best = max(best, greatest)
    return best
