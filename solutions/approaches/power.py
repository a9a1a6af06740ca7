def repeated_multiplication(x: float, n: int) -> float:
    """Multiply by `x`, or by its reciprocal, once per unit of the exponent."""
    result = 1.0
    for _ in range(abs(n)):
        result *= x if n > 0 else 1 / x
    return result


def divide_and_conquer(x: float, n: int) -> float:
    """Compute the power for half of the exponent once, recursively, and square it."""
    if n < 0:
        return divide_and_conquer(1 / x, -n)
    if n == 0:
        return 1.0
    half = divide_and_conquer(x, n // 2)
    return half * half * x if n % 2 else half * half
