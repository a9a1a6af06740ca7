def brute_force(labels: list[int], scores: list[float]) -> float:
    """Compare the scores of every (positive, negative) pair."""
    positives = [score for label, score in zip(labels, scores) if label == 1]
    negatives = [score for label, score in zip(labels, scores) if label == 0]
    concordant_pairs = sum((p > n) + (p == n) / 2 for p in positives for n in negatives)
    return concordant_pairs / (len(positives) * len(negatives))
