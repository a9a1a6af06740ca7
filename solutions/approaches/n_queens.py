from itertools import product


def brute_force(n: int) -> list[list[str]]:
    """Generate all n^n choices of one column per row, and validate each complete board."""
    return [
        ["." * col + "Q" + "." * (n - col - 1) for col in cols]
        for cols in product(range(n), repeat=n)
        if all(abs(cols[i] - cols[j]) not in (0, i - j) for i in range(n) for j in range(i))
    ]
