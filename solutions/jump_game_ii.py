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
    # Implicit BFS: the indices at each distance form a range, which ends at `level_end`.
    jumps = level_end = farthest = 0
    for i, distance in enumerate(nums):
        if i > level_end:
            jumps += 1
            level_end = farthest
        farthest = max(farthest, i + distance)
    return jumps
