"""Combination sum II.

Budget: O(n²·c) time, where the n candidates have c distinct combinations
whose sum is at most the target.
"""


def combination_sum_ii(candidates: list[int], target: int) -> list[list[int]]:
    """Return every distinct combination of candidates that sums to `target`.

    Each element may be used at most once, but values may repeat. Order does
    not matter, within a combination or between them.

    Constraints:
    - There are 1 to 100 candidates, each from 1 to 50.
    - 1 <= target <= 30

    >>> sorted(map(sorted, combination_sum_ii([3, 6, 3, 4, 2, 3], 9)))
    [[2, 3, 4], [3, 3, 3], [3, 6]]
    """
    candidates = sorted(candidates)  # equal values become adjacent
    result: list[list[int]] = []
    path: list[int] = []

    def backtrack(start: int, remaining: int) -> None:
        if remaining == 0:
            result.append(path.copy())
        for i in range(start, len(candidates)):
            if candidates[i] > remaining:  # so is every later candidate
                break
            if i > start and candidates[i] == candidates[i - 1]:  # already tried at this depth
                continue
            path.append(candidates[i])
            backtrack(i + 1, remaining - candidates[i])
            path.pop()

    backtrack(0, target)
    return result
