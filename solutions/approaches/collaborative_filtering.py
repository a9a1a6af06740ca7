from collections.abc import Mapping
from statistics import fmean

from solutions.collaborative_filtering import Row, similarity


def brute_force(ratings: Mapping[str, Row], user: str, k: int) -> dict[str, float]:
    """For each item, scan all the users and recompute the similarities of its raters."""
    own, predictions = ratings[user], {}
    for item in {item for row in ratings.values() for item in row if item not in own}:
        raters = [row for row in ratings.values() if item in row]
        candidates = [(similarity(own, row), row[item] - fmean(row.values())) for row in raters]
        neighbors = sorted((pair for pair in candidates if pair[0] > 0), reverse=True)[:k]
        total = sum(weight for weight, _ in neighbors)
        shift = sum(weight / total * offset for weight, offset in neighbors)
        predictions[item] = fmean(own.values()) + shift
    return predictions
