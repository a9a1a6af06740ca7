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
    result: list[list[int]] = []
    path: list[int] = []

    def backtrack(start: int, remaining: int) -> None:
        if remaining == 0:
            result.append(path.copy())
        for i in range(start, len(candidates)):  # no earlier index, so no duplicates
            if candidates[i] <= remaining:
                path.append(candidates[i])
                backtrack(i, remaining - candidates[i])
                path.pop()

    backtrack(0, target)
    return result
