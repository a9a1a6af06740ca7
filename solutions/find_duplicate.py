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
    # The pointers i -> nums[i] form a linked list from index 0, whose cycle starts at the
    # duplicate. Floyd's cycle detection finds a node of the cycle, and then its start.
    slow, fast = nums[0], nums[nums[0]]
    while slow != fast:
        slow, fast = nums[slow], nums[nums[fast]]
    slow = 0
    while slow != fast:
        slow, fast = nums[slow], nums[fast]
    return slow
