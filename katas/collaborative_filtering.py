"""User-based collaborative filtering (协同过滤).

Predict a user's ratings from those of similar users. The ratings matrix is
sparse, and stored as {user: {item: rating}}.

- A rating is a multiple of 0.5, and may be 0 or negative.
- A user may have no ratings.

The tolerance is 1e-9. Do not modify the arguments.

You may use numpy.
"""

from collections.abc import Mapping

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
    raise NotImplementedError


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
    raise NotImplementedError
