from itertools import accumulate, batched, pairwise

from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from dojo.drill.shapes import build_grid
from solutions.approaches.search_matrix import brute_force
from tests.drills.support.grids import get_grid_dimensions, is_valid_grid

VALUES = range(-10_000, 10_001)


@st.composite
def draw_case(draw):
    rows, cols = draw(st.integers(1, 4)), draw(st.integers(1, 4))
    gaps = [draw(st.integers(0 if i % cols else 1, 2)) for i in range(rows * cols)]
    values = [total - 4 for total in accumulate(gaps)]
    return [*map(list, batched(values, cols, strict=True))], draw(st.integers(-4, values[-1] + 1))


def make_even_matrix(rows, cols):
    return build_grid(rows, cols, lambda r, c: 2 * (r * cols + c) - 10_000)


def make_square_matrix(side):
    """A square matrix, and an absent target near its center."""
    matrix = make_even_matrix(side, side)
    return matrix, matrix[side // 2][side // 2] + 1


def make_one_row(cols):
    """One row, and an absent target near its end."""
    matrix = make_even_matrix(1, cols)
    return matrix, matrix[0][-2] - 1


def make_one_column(rows):
    """One column, and an absent target near its end."""
    matrix = make_even_matrix(rows, 1)
    return matrix, matrix[-2][0] - 1


class TestSearchMatrix(Drill):
    inputs = draw_case()
    oracle = brute_force
    edges = {"one cell": ([[0]], 0), "extreme values": ([[-10_000], [10_000]], 10_000)}
    # A side is at most 100, so the default slack would accept a linear scan of it.
    time = Budget(
        on=[make_square_matrix, make_one_row, make_one_column],
        sizes=(12, 100),
        variables=get_grid_dimensions,
        slack=1.5,
    )
    least_space = "1"

    def samples(self):
        return [(make_even_matrix(6, 3), target) for target in VALUES[:37]]

    def allows(self, matrix, target):
        return (
            is_valid_grid(matrix, 100, VALUES)
            and target in VALUES
            and all(row == sorted(row) for row in matrix)
            and all(above[-1] < below[0] for above, below in pairwise(matrix))
        )
