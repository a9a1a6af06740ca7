def linear_search(x: int) -> int:
    """Increment the root until the next square exceeds `x`."""
    root = 0
    while (root + 1) * (root + 1) <= x:
        root += 1
    return root


def newtons_method(x: int) -> int:
    """Start from an overestimate, and repeatedly average the root with x / root."""
    root = x
    while root * root > x:
        root = (root + x // root) // 2
    return root
