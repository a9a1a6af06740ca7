"""Valid sudoku.

Budget: O(1) time, since the board always has 81 cells.
"""


def valid_sudoku(board: list[list[str]]) -> bool:
    """Return whether no digit repeats within a row, a column or a box.

    The boxes are the nine 3 x 3 squares that tile the board. Only the filled
    cells matter: a valid board need not be solvable.

    Constraints:
    - `board` has 9 rows of 9 cells
    - a cell is a digit from "1" to "9", or "." if it is empty

    >>> board = [["."] * 9 for _ in range(9)]
    >>> board[0][2] = board[1][3] = "7"
    >>> valid_sudoku(board)
    True
    >>> board[2][0] = "7"
    >>> valid_sudoku(board)
    False
    """
    raise NotImplementedError
