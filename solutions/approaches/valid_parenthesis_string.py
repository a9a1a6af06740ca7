from functools import cache


def brute_force(s: str) -> bool:
    """Recurse on all three meanings of each "*", tracking the count of unmatched "("."""
    changes = {"(": [1], ")": [-1], "*": [1, -1, 0]}

    def can_balance(i: int, open_count: int) -> bool:
        if open_count < 0 or i == len(s):
            return open_count == 0
        return any(can_balance(i + 1, open_count + change) for change in changes[s[i]])

    return can_balance(0, 0)


def top_down_memoization(s: str) -> bool:
    """Memoize the recursion on the index and the count of unmatched "("."""
    changes = {"(": [1], ")": [-1], "*": [1, -1, 0]}

    @cache
    def can_balance(i: int, open_count: int) -> bool:
        if open_count < 0 or i == len(s):
            return open_count == 0
        return any(can_balance(i + 1, open_count + change) for change in changes[s[i]])

    return can_balance(0, 0)
