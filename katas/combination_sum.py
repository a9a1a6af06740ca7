"""Combination sum.

Budget: O(n·target·c) time, where the n candidates have c combinations whose
sum is at most the target.
"""


def combination_sum(candidates: list[int], target: int) -> list[list[int]]:
    """Return every unique combination of candidates that sums to `target`.

    A candidate may be used any number of times. Order does not matter, within
    a combination or between them.

    Constraints:
    - There are 1 to 30 distinct candidates, each from 2 to 40.
    - 1 <= target <= 40
    - The answer has fewer than 150 combinations.

    >>> sorted(map(sorted, combination_sum([5, 3, 4], 9)))
    [[3, 3, 3], [4, 5]]
    """
    raise NotImplementedError
