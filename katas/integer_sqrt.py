"""Integer square root.

Budget: O(log x) time.

Off limits: `base ** exp`, `math.sqrt`, `math.isqrt`, `math.exp`, `cmath`,
`decimal`.
"""


def integer_sqrt(x: int) -> int:
    """Return the square root of `x`, rounded down.

    Do not use a built-in root, or a fractional power. Squaring is allowed.

    Constraints:
    - 0 <= x <= 2³¹ - 1

    >>> integer_sqrt(49), integer_sqrt(48)
    (7, 6)
    """
    raise NotImplementedError
