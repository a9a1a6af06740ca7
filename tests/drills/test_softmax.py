import numpy as np

from dojo.drill import Budget, Drill
from dojo.drill.arrays import numerical_gradient, random_arrays, sized
from solutions.softmax import cross_entropy

EXTREME_CASES = {
    "large logits": (np.array([[1e4, 9999.9, -1e4]]), np.array([1])),
    "a confident wrong prediction": (np.array([[1e4, -1e4]]), np.array([1])),
    "rows with very different maxima": (
        np.array([[1e4, 9999.0, 9997.0], [-1e4, -9998.0, -1e4]]),
        np.array([2, 0]),
    ),
    "one class": (np.array([[3.0], [-2.0]]), np.array([0, 0])),
}


def make_logits(n, c, seed=0):
    return random_arrays((n, c), seed=seed)


def make_labeled_batch(n, c, seed=0):
    return *make_logits(n, c, seed), np.random.default_rng(seed).integers(c, size=n)


def large_batch(n):
    """A batch of n rows and three classes."""
    return make_logits(n, 3)


def large_labeled_batch(n):
    """A batch of n rows and three classes."""
    return make_labeled_batch(n, 3)


def are_valid_logits(logits):
    return logits.size > 0 and abs(logits).max() <= 1e4


def estimate_gradient(logits, labels):
    return numerical_gradient(lambda z: cross_entropy(z, labels), logits, step=1e-4)


class TestSoftmax(Drill):
    inputs, draws = sized(make_logits, n=(1, 4), c=(1, 5)), 20
    edges = {name: logits for name, (logits, _) in EXTREME_CASES.items()} | {
        "one axis": np.array([1.0, 2.0, 4.0]),
        "columns with very different maxima": (
            EXTREME_CASES["rows with very different maxima"][0].T.copy(),
            0,
        ),
    }
    tolerance = 1e-6
    differentiable = True
    time = Budget(on=[large_batch], sizes=(16, 256))

    def samples(self):
        for shape in [(2, 3), (2, 3, 4)]:
            for axis in range(-len(shape), len(shape)):
                yield *random_arrays(shape), axis

    def allows(self, logits, axis=-1):
        return are_valid_logits(logits) and -logits.ndim <= axis < logits.ndim


class TestCrossEntropy(Drill):
    inputs, draws = sized(make_labeled_batch, n=(1, 4), c=(1, 5)), 20
    edges = EXTREME_CASES
    tolerance = 1e-6
    differentiable = True
    time = Budget(on=[large_labeled_batch], sizes=(16, 256))

    def allows(self, logits, labels):
        return (
            are_valid_logits(logits)
            and logits.ndim == 2
            and labels.shape == (len(logits),)
            and np.isin(labels, range(logits.shape[1])).all()
        )


class TestCrossEntropyGradient(TestCrossEntropy):
    oracle = estimate_gradient
    differentiable = False
