"""Jump game II.

Budget: O(n) time.
"""


def jump_game_ii(nums: list[int]) -> int:
    """Return the minimum number of jumps from index 0 to the last index.

    From index i you may jump forward by any distance up to nums[i].

    Constraints:
    - 1 <= len(nums) <= 10,000
    - 0 <= nums[i] <= 1,000
    - the last index is reachable

    >>> jump_game_ii([2, 4, 1, 0, 1, 1, 3])  # indices 0, 1, 5, 6
    3
    """
    raise NotImplementedError
