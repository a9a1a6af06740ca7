from collections.abc import Callable


def linear_search(n: int, is_bad: Callable[[int], bool]) -> int:
    """Test the versions in ascending order."""
    return next(version for version in range(1, n + 1) if is_bad(version))
