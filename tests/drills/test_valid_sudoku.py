from itertools import product
from random import Random

from dojo.drill import Budget, Drill
from solutions.approaches.valid_sudoku import three_passes

CELLS = list(product(range(9), repeat=2))


def build_board(digits):
    """`digits` maps (row, column) to a digit."""
    return [[str(digits.get((r, c), ".")) for c in range(9)] for r in range(9)]


def build_solution(offset):
    return {(r, c): (3 * r + r // 3 + c + offset) % 9 + 1 for r, c in CELLS}


def make_full_board(n):
    """A valid board with no empty cell."""
    return build_board(build_solution(n))


class TestValidSudoku(Drill):
    oracle = three_passes
    edges = {
        "an empty board": build_board({}),
        "a full board": make_full_board(0),
        "a duplicate on the diagonal": build_board({(0, 0): 5, (8, 8): 5}),
        "valid, but not solvable": build_board({(0, c): c + 1 for c in range(8)} | {(4, 8): 9}),
        "valid rows and columns": build_board({(r, c): (r + c) % 9 + 1 for r, c in CELLS}),
        "every sum is 45": build_board(dict.fromkeys(CELLS, 5)),
    }
    time = Budget(on=[make_full_board])

    def samples(self):
        rng = Random(0)
        for r, c in CELLS:  # a duplicate in only the row, the column or the box
            in_box = (r // 3 * 3 + (r + 1) % 3, c // 3 * 3 + (c + 1) % 3)
            other = [(r, (c + 3) % 9), ((r + 3) % 9, c), in_box][(r + c) % 3]
            yield build_board(dict.fromkeys([(r, c), other], rng.randint(1, 9)))
        for offset in range(12):  # valid boards, and then one random cell changed
            solution = build_solution(offset)
            digits = {cell: solution[cell] for cell in rng.sample(CELLS, 10 + 6 * offset)}
            yield build_board(digits)
            yield build_board(digits | {rng.choice(CELLS): rng.randint(1, 9)})

    def allows(self, board):
        cells = {cell for row in board for cell in row}
        return [len(row) for row in board] == [9] * 9 and cells <= set(".123456789")
