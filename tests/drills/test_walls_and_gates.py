from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import build_grid, grids
from solutions.approaches.walls_and_gates import bfs_from_each_gate

from .support.grids import (
    get_grid_dimensions,
    is_valid_grid,
    make_random_grids,
    make_serpentine_grid,
)

INF = 2**31 - 1


def gate_in_corner(side):
    """No walls, and one gate in the bottom right corner."""
    return build_grid(side, side, lambda r, c: 0 if r == c == side - 1 else INF)


def serpentine_corridor(side):
    """A winding corridor with a gate at one end."""
    rooms = make_serpentine_grid(side, INF, -1)
    rooms[0][0] = 0
    return rooms


def corridor_between_gates(side):
    """A winding corridor between rows of gates."""
    return make_serpentine_grid(side, INF, 0)


class TestWallsAndGates(Drill):
    inputs = arguments(grids(st.sampled_from([INF, 0, -1, INF])))
    oracle = bfs_from_each_gate
    in_place = True
    edges = {
        "no gate": [[INF]],
        "only a wall": [[-1]],
        "the second gate is nearer": [[0, INF, INF, INF, 0]],
        "a room behind a wall": [[0, -1, INF]],
        "a path around a wall": [[0, -1, INF], [INF, -1, INF], [INF, INF, INF]],
    }
    time = Budget(
        on=[gate_in_corner, serpentine_corridor, corridor_between_gates],
        sizes=(6, 30),
        variables=get_grid_dimensions,
    )

    def samples(self):
        return make_random_grids([0, -1, -1] + [INF] * 9)

    def allows(self, rooms):
        return is_valid_grid(rooms, 250, (-1, 0, INF))
