"""Walls and gates.

Budget: O(rows·cols) time.
"""

from collections import deque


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
    empty = 2**31 - 1
    rows, cols = len(rooms), len(rooms[0])
    queue = deque((r, c) for r in range(rows) for c in range(cols) if rooms[r][c] == 0)
    while queue:  # multi-source BFS reaches each room first from its nearest gate
        row, col = queue.popleft()
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < rows and 0 <= c < cols and rooms[r][c] == empty:
                rooms[r][c] = rooms[row][col] + 1  # also marks it visited
                queue.append((r, c))
