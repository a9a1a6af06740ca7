from collections import deque


def bfs_from_each_gate(rooms: list[list[int]]) -> None:
    """Run a separate BFS from each gate, through the rooms whose distance it lowers."""
    rows, cols = len(rooms), len(rooms[0])
    gates = [(r, c) for r in range(rows) for c in range(cols) if rooms[r][c] == 0]
    for gate in gates:
        queue = deque([gate])
        while queue:
            row, col = queue.popleft()
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                if 0 <= r < rows and 0 <= c < cols and rooms[r][c] > rooms[row][col] + 1:
                    rooms[r][c] = rooms[row][col] + 1
                    queue.append((r, c))
