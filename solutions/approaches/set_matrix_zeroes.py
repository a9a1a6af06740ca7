def brute_force(matrix: list[list[int]]) -> None:
    """For each zero in a copy of the matrix, zero that row and column of the original."""
    for r, row in enumerate([list(row) for row in matrix]):
        for c, value in enumerate(row):
            if value == 0:
                matrix[r][:] = [0] * len(row)
                for other in matrix:
                    other[c] = 0


def row_and_column_sets(matrix: list[list[int]]) -> None:
    """Record the rows and columns that contain a zero in two sets, then zero them."""
    rows = {r for r, row in enumerate(matrix) if 0 in row}
    cols = {c for row in matrix for c, value in enumerate(row) if value == 0}
    for r, row in enumerate(matrix):
        for c in range(len(row)):
            if r in rows or c in cols:
                row[c] = 0
