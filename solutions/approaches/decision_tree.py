from solutions.decision_tree import Array, gini


def brute_force(X: Array, y: Array) -> tuple[int, float] | None:
    """Try every (feature, threshold), and recompute the Gini impurity of both children."""

    def compute_impurity(split: tuple[int, float]) -> float:
        column, threshold = split
        goes_left = X[:, column] <= threshold
        return sum(len(side) * gini(side) for side in (y[goes_left], y[~goes_left]))

    splits = [(j, value) for j, values in enumerate(X.T) for value in sorted(set(values))[:-1]]
    return min(splits, key=compute_impurity, default=None)
