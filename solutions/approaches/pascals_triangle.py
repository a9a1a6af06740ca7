def brute_force(num_rows: int) -> list[list[int]]:
    """Compute each entry independently, by recursion on the two entries above it."""

    def compute_entry(row: int, col: int) -> int:
        if col in (0, row):
            return 1
        return compute_entry(row - 1, col - 1) + compute_entry(row - 1, col)

    return [[compute_entry(row, col) for col in range(row + 1)] for row in range(num_rows)]
