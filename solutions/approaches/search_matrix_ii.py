from bisect import bisect_left


def brute_force(matrix: list[list[int]], target: int) -> bool:
    """Compare every cell with the target."""
    return any(target in row for row in matrix)


def binary_search_each_row(matrix: list[list[int]], target: int) -> bool:
    """Binary search each row, ignoring that the columns are sorted."""
    for row in matrix:
        col = bisect_left(row, target)
        if col < len(row) and row[col] == target:
            return True
    return False
