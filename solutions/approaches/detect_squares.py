class BruteForceSquares:
    """Keep a list, and scan it for the other two corners of each diagonal."""

    def __init__(self) -> None:
        self._points: list[list[int]] = []

    def add(self, point: list[int]) -> None:
        self._points.append(point)

    def count(self, point: list[int]) -> int:
        x, y = point
        return sum(
            self._points.count([x, y2]) * self._points.count([x2, y])
            for x2, y2 in self._points
            if abs(x2 - x) == abs(y2 - y) != 0
        )
