"""Jump game.

Budget: O(n) time.
"""


def jump_game(nums: list[int]) -> bool:
    """Return whether you can reach the last index, starting from index 0.

    From index i you may jump forward by any distance up to nums[i].

    Constraints:
    - 1 <= len(nums) <= 10,000
    - 0 <= nums[i] <= 100,000

    >>> jump_game([2, 4, 0, 0, 1, 0])
    True
    >>> jump_game([2, 1, 0, 5])
    False
    """
    raise NotImplementedError
