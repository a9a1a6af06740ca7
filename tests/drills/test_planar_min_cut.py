from itertools import chain, pairwise
from math import isqrt
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from solutions.approaches.planar_min_cut import edmonds_karp

MAX_COST = 10**9


def build_grid(rows, columns, cost):
    """`cost(r, c)` is the cost of the edges to the right of and below node (r, c)."""
    across = [[cost(r, c) for c in range(columns - 1)] for r in range(rows)]
    return across, [[cost(r, c) for c in range(columns)] for r in range(rows - 1)]


@st.composite
def draw_grid(draw):
    rows, columns = draw(st.integers(1, 3)), draw(st.integers(1, 4))
    return build_grid(rows, columns, lambda r, c: draw(st.integers(0, 9)))


def build_grid_with_cut(rows, columns, faces):
    """Make every edge expensive, except those crossed by the dual path through `faces`."""
    across, down = build_grid(rows, columns, lambda r, c: 99)
    for (r, c), (next_r, next_c) in pairwise(faces):
        costs = across if c == next_c else down
        costs[max(r, next_r)][max(c, next_c)] = 1
    return across, down


def build_grid_with_similar_cuts(rows, columns, seed=0):
    """Edges cost more near the two corners, so that the minimum cut may be anywhere."""
    rng = Random(seed)
    last = rows + columns - 3
    return build_grid(
        rows, columns, lambda r, c: rng.randrange(1000) // (1 + min(r + c, last - r - c))
    )


def square_grid(n):
    """A square grid of n nodes, with many cuts of nearly the same cost."""
    return build_grid_with_similar_cuts(isqrt(n), isqrt(n))


def three_row_grid(n):
    """A grid of three rows and n nodes, with many cuts of nearly the same cost."""
    rng = Random(n)
    across = [[rng.randrange(10**6, 2 * 10**6) for _ in range(n // 3 - 1)] for _ in range(3)]
    across[0] = sorted(across[0], reverse=True)
    return across, [[rng.randrange(1000) for _ in range(n // 3)] for _ in range(2)]


class TestPlanarMinCut(Drill):
    inputs, draws = draw_grid(), 50
    oracle = edmonds_karp
    edges = {
        "one row": ([[5, 2, 7]], []),
        "one column": ([[], [], []], [[4], [3]]),
        "the maximum costs": build_grid(2, 3, lambda r, c: MAX_COST),
        "the cut turns up": build_grid_with_cut(
            4, 5, [(-1, 3), (0, 3), (1, 3), (1, 2), (1, 1), (0, 1), (0, 0), (0, -1)]
        ),
        "the cut turns right": build_grid_with_cut(
            5, 4, [(-1, 2), (0, 2), (0, 1), (1, 1), (2, 1), (2, 2), (3, 2), (4, 2)]
        ),
    }
    time = Budget(on=[square_grid, three_row_grid], sizes=(36, 1024))

    def samples(self):
        return (
            build_grid_with_similar_cuts(4 + seed % 3, 4 + seed % 2, seed) for seed in range(12)
        )

    def allows(self, across, down):
        rows, columns = len(across), len(across[0]) + 1
        widths = [len(row) for row in across + down]
        has_valid_shape = widths == [columns - 1] * rows + [columns] * (rows - 1)
        costs = chain(*across, *down)
        return (
            has_valid_shape
            and 2 <= rows * columns <= 10_000
            and all(0 <= x <= MAX_COST for x in costs)
        )
