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
    raise NotImplementedError
