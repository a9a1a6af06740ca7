"""Walls and gates.

Budget: O(rows·cols) time.
"""


def walls_and_gates(rooms: list[list[int]]) -> None:
    """Fill each empty room with the distance to its nearest gate, in place.

    A cell is -1 (a wall), 0 (a gate) or 2**31 - 1 (an empty room). A step
    goes to a horizontally or vertically adjacent cell that is not a wall. A
    room that cannot reach a gate keeps its value.

    Constraints:
    - 1 <= rows, cols <= 250

    >>> INF = 2**31 - 1
    >>> rooms = [[0, -1, INF, -1], [INF, INF, INF, -1], [-1, 0, -1, INF]]
    >>> walls_and_gates(rooms)
    >>> rooms
    [[0, -1, 3, -1], [1, 1, 2, -1], [-1, 0, -1, 2147483647]]
    """
    raise NotImplementedError
