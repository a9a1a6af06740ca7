def grid_simulation(s: str, num_rows: int) -> str:
    """Draw the zigzag in a grid with a column for each character, and read every cell."""
    grid = [["" for _ in s] for _ in range(num_rows)]
    period = max(2 * num_rows - 2, 1)
    for i, char in enumerate(s):
        grid[min(i % period, -i % period)][i] = char
    return "".join(cell for row in grid for cell in row)


def index_arithmetic(s: str, num_rows: int) -> str:
    """Compute each row's indices: the pattern repeats every 2 * num_rows - 2 characters."""
    period = max(2 * num_rows - 2, 1)
    chars = []
    for row in range(num_rows):
        for i in range(row, len(s), period):
            chars.append(s[i])
            diagonal = i + period - 2 * row
            if 0 < row < num_rows - 1 and diagonal < len(s):
                chars.append(s[diagonal])
    return "".join(chars)
