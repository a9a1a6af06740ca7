import math
import random
from collections.abc import Sequence

from solutions.kmeans import Point


def recompute_distances(points: Sequence[Point], k: int, rng: random.Random) -> list[Point]:
    """Before each sample, recompute every point's distance to all the centroids so far."""
    centers = [rng.choice(points)]
    while len(centers) < k:
        weights = [min(math.dist(point, center) for center in centers) ** 2 for point in points]
        centers += rng.choices(points, weights)
    return centers
