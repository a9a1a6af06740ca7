def brute_force(matrix: list[list[int]], target: int) -> bool:
    """Compare every cell with the target."""
    return any(target in row for row in matrix)


def staircase_search(matrix: list[list[int]], target: int) -> bool:
    """Start at the top right corner, and discard one row or one column per comparison."""
    row, col = 0, len(matrix[0]) - 1
    while row < len(matrix) and col >= 0:
        if matrix[row][col] == target:
            return True
        if matrix[row][col] < target:
            row += 1
        else:
            col -= 1
    return False
