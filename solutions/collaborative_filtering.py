"""User-based collaborative filtering (协同过滤).

Predict a user's ratings from those of similar users. The ratings matrix is
sparse, and stored as {user: {item: rating}}.

- A rating is a multiple of 0.5, and may be 0 or negative.
- A user may have no ratings.

The tolerance is 1e-9. Do not modify the arguments.
"""

import heapq
import math
from collections import defaultdict
from collections.abc import Mapping
from statistics import fmean

type Row = Mapping[str, float]


def similarity(a: Row, b: Row) -> float:
    """Return the Pearson correlation over the items that both users rated.

    With x and y the ratings of those items, each centered on its mean over
    them, it is Σxy / √(Σx² · Σy²), or 0 where that is undefined.

    Budget: O(n) time, for n ratings.

    >>> round(similarity(dict(x=1, y=2, z=3), dict(x=1, y=5, z=3)), 9)
    0.5
    >>> similarity(dict(x=1, y=2), dict(y=2, z=3))
    0.0
    """
    shared = [item for item in a if item in b]
    x, y = (_center_ratings({item: row[item] for item in shared}) for row in (a, b))
    norm_product = math.hypot(*x.values()) * math.hypot(*y.values())
    return sum(x[item] * y[item] for item in shared) / norm_product if norm_product else 0.0


def predict_ratings(ratings: Mapping[str, Row], user: str, k: int) -> dict[str, float]:
    """Predict each item in `ratings` that `user` has not rated.

    An item's neighbors are the k >= 1 most similar users who rated it and
    have similarity > 0; break ties in any way. A neighbor's offset is their
    rating minus the mean of all their ratings. Predict

        mean of the user's ratings + Σ(similarity · offset) / Σsimilarity

    or just that mean, if there are no neighbors.

    Budget: O(U·m + R log R) time, for U users and R ratings, of which m >= 1
    are the user's own.

    >>> ratings = {
    ...     "Ann": {"Alien": 5, "Brazil": 3, "Casino": 1},
    ...     "Bo": {"Alien": 4, "Brazil": 2, "Dune": 5, "Eragon": 1},
    ...     "Cy": {"Alien": 1, "Casino": 5, "Fargo": 4},
    ... }
    >>> predict_ratings(ratings, "Ann", 2)
    {'Dune': 5.0, 'Eragon': 1.0, 'Fargo': 3.0}
    """
    if k < 1:
        raise ValueError("k must be at least 1")
    if not (own := ratings.get(user)):
        raise ValueError(f"{user!r} has no ratings")

    # Build an inverted index from each item to its raters' (similarity, offset) pairs.
    raters: dict[str, list[tuple[float, float]]] = defaultdict(list)
    for row in ratings.values():
        weight = similarity(own, row)
        for item, offset in _center_ratings(row).items():
            if item not in own:
                raters[item].append((weight, offset))
    mean = fmean(own.values())
    return {
        item: mean + _average_offsets(heapq.nlargest(k, pairs)) for item, pairs in raters.items()
    }


def _center_ratings(row: Row) -> dict[str, float]:
    if not row:
        return {}
    mean = fmean(row.values())
    return {item: rating - mean for item, rating in row.items()}


def _average_offsets(raters: list[tuple[float, float]]) -> float:
    neighbors = [(weight, offset) for weight, offset in raters if weight > 0]
    total = sum(weight for weight, _ in neighbors)
    return sum(weight / total * offset for weight, offset in neighbors)
