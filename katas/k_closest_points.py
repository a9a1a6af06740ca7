"""K closest points to the origin.

Budget: O(n log n) time.
"""


def k_closest_points(points: list[list[int]], k: int) -> list[list[int]]:
    """Return the `k` points closest to (0, 0), in any order.

    Use Euclidean distance. Points may repeat.

    Constraints:
    - 1 <= k <= len(points) <= 10,000
    - Each point is [x, y], with -10,000 <= x, y <= 10,000.
    - The answer is unique: every other point is strictly farther.

    >>> sorted(k_closest_points([[0, 5], [3, -3], [-1, 2]], 2))
    [[-1, 2], [3, -3]]
    """
    raise NotImplementedError
