"""Can you jump to the end?

Budget: O(n) time.
"""


def jump_game(nums: list[int]) -> bool:
    """Return whether you can get from the first position to the last.

    From position i you may jump forward by any distance up to nums[i]. There
    are 1 to 10,000 numbers, each from 0 to 100,000.

    >>> jump_game([2, 4, 0, 0, 1, 0])
    True
    >>> jump_game([2, 1, 0, 5])
    False
    """
    farthest = 0  # every position up to here can be reached
    for i, jump in enumerate(nums):
        if i > farthest:
            return False
        farthest = max(farthest, i + jump)
    return True
