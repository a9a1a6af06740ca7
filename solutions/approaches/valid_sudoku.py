def three_passes(board: list[list[str]]) -> bool:
    """Collect the nine rows, nine columns and nine boxes, and check each for duplicates."""
    cols = [[board[r][c] for r in range(9)] for c in range(9)]
    boxes = [
        [board[r][c] for r in range(top, top + 3) for c in range(left, left + 3)]
        for top in (0, 3, 6)
        for left in (0, 3, 6)
    ]
    for unit in board + cols + boxes:
        digits = [cell for cell in unit if cell != "."]
        if len(set(digits)) < len(digits):
            return False
    return True
