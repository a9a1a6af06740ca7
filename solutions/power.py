"""Power.

Budget: O(log n) time.
"""


def power(x: float, n: int) -> float:
    """Return `x` raised to the power `n`, to within 10⁻⁵.

    Do not use a built-in power for it. Squaring is allowed.

    Constraints:
    - -100 < x < 100
    - -2³¹ <= n <= 2³¹ - 1
    - If x is 0, then n > 0.
    - The result is between -10,000 and 10,000.

    >>> power(1.5, 3)
    3.375
    >>> power(-2.0, -3)
    -0.125
    """
    if n < 0:
        x, n = 1 / x, -n
    result = 1.0
    while n:  # binary exponentiation; invariant: the answer is result * xⁿ
        if n % 2:
            result *= x
        x *= x
        n //= 2
    return result
