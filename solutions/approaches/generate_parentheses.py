from itertools import product


def brute_force(n: int) -> list[str]:
    """Generate all 4^n strings of length 2n, and keep the valid ones."""
    result = []
    for chars in product("()", repeat=2 * n):
        balance = 0
        for char in chars:
            balance += 1 if char == "(" else -1
            if balance < 0:
                break
        if balance == 0:
            result.append("".join(chars))
    return result


def dynamic_programming(n: int) -> list[str]:
    """Each valid string is "(" + inner + ")" + rest, for exactly one pair of valid strings."""
    dp = [[""]]
    for pair_count in range(1, n + 1):
        splits = [(dp[i], dp[pair_count - 1 - i]) for i in range(pair_count)]
        dp.append([f"({inner}){rest}" for split in splits for inner, rest in product(*split)])
    return dp[n]
