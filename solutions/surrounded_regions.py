"""Surrounded regions.

Budget: O(rows·cols) time.
"""


def surrounded_regions(board: list[list[str]]) -> None:
    """Change every surrounded region of "O" cells to "X", in place.

    A region is a maximal group of "O" cells connected horizontally or
    vertically. It is surrounded if none of its cells is on the border.

    Constraints:
    - 1 <= rows, cols <= 200
    - Each cell is "X" or "O".

    >>> board = [list("XXXXX"), list("XOXOO"), list("XXXXX")]
    >>> surrounded_regions(board)
    >>> ["".join(row) for row in board]
    ['XXXXX', 'XXXOO', 'XXXXX']
    """
    rows, cols = len(board), len(board[0])
    surrounded = {(r, c) for r in range(rows) for c in range(cols) if board[r][c] == "O"}

    # Multi-source DFS from the border: every cell that it reaches is not surrounded.
    stack = [(r, c) for r, c in surrounded if r in (0, rows - 1) or c in (0, cols - 1)]
    surrounded.difference_update(stack)
    while stack:
        row, col = stack.pop()
        for neighbor in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if neighbor in surrounded:
                surrounded.remove(neighbor)
                stack.append(neighbor)

    for row, col in surrounded:
        board[row][col] = "X"
