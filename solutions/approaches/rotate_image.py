def auxiliary_matrix(matrix: list[list[int]]) -> None:
    """Copy the matrix, and write row r of the copy into column n - 1 - r."""
    for r, row in enumerate([list(row) for row in matrix]):
        for c, value in enumerate(row):
            matrix[c][len(matrix) - 1 - r] = value


def four_way_swap(matrix: list[list[int]]) -> None:
    """Rotate layer by layer, moving each cycle of four cells at once."""
    last = len(matrix) - 1
    for r in range(len(matrix) // 2):
        for c in range(r, last - r):
            top = matrix[r][c]
            matrix[r][c] = matrix[last - c][r]
            matrix[last - c][r] = matrix[last - r][last - c]
            matrix[last - r][last - c] = matrix[c][last - r]
            matrix[c][last - r] = top
