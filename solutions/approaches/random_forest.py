from solutions.random_forest import Array, Forest, predict


def linear_search(forest: Forest, X: Array, y: Array) -> float | None:
    """For each row, find its out-of-bag trees by a linear search of every bootstrap sample."""
    errors = []
    for i in range(len(X)):
        if oob_trees := [(tree, rows) for tree, rows in forest if i not in rows]:
            errors.append(predict(oob_trees, X[i]) != y[i])
    return sum(errors) / len(errors) if errors else None
