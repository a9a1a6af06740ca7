from functools import cache


def brute_force(nums: list[int]) -> int:
    """Try each balloon first, and recurse on the remaining row: every order."""
    row = [1, *nums, 1]

    def compute_max_coins() -> int:
        best = 0
        for i in range(1, len(row) - 1):
            value = row.pop(i)
            best = max(best, row[i - 1] * value * row[i] + compute_max_coins())
            row.insert(i, value)
        return best

    return compute_max_coins()


def top_down_memoization(nums: list[int]) -> int:
    """Choose the last balloon to burst in an open interval, and memoize on the interval."""
    values = [1, *nums, 1]

    @cache
    def compute_max_coins(left: int, right: int) -> int:
        best = 0
        for last in range(left + 1, right):
            coins = values[left] * values[last] * values[right]
            best = max(best, compute_max_coins(left, last) + coins + compute_max_coins(last, right))
        return best

    return compute_max_coins(0, len(values) - 1)
