"""Missing number.

Budget: O(n) time.
"""


def missing_number(nums: list[int]) -> int:
    """Return the only integer in the range [0, n] that is not in `nums`.

    Constraints:
    - n = len(nums), and 1 <= n <= 10,000
    - the elements are distinct, in the range [0, n] and in any order

    >>> missing_number([4, 0, 1, 3])
    2
    """
    # XOR cancellation: x ^ x == 0, so each value that is present cancels the equal index.
    missing = len(nums)
    for i, num in enumerate(nums):
        missing ^= i ^ num
    return missing
