"""Find the duplicate number.

Budget: O(n log n) time and O(1) space.
"""


def find_duplicate(nums: list[int]) -> int:
    """Return the only value that occurs more than once in `nums`.

    It may occur more than twice. Do not modify `nums`.

    Constraints:
    - len(nums) == n + 1, where 1 <= n <= 100,000
    - 1 <= nums[i] <= n

    >>> find_duplicate([2, 4, 1, 4, 3])
    4
    >>> find_duplicate([2, 2, 1, 2])
    2
    """
    raise NotImplementedError
