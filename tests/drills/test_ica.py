import numpy as np

from dojo.drill import Budget, Drill, show
from dojo.drill.arrays import as_array, random_arrays, sized

# The statement asks for 0.95 with the sources. The check knows them only as the reference finds
# them, a few degrees out, and allows for that.
MIN_CORRELATION = 0.9
SEED_COUNT, TOLERATED_FAILURES = 30, 2
MAX_STATEMENTS = 50_000  # over all seeds, so that a slow method is tried on fewer


def make_dataset(n, d, seed=0):
    return random_arrays((n, d), seed=seed)


def many_rows(n):
    """A dataset of n rows and three columns."""
    return make_dataset(n, 3)


def mix_sources(mixing, offset=0, seed=0):
    rng = np.random.default_rng(seed)
    sources = rng.laplace(size=(1000, len(mixing)))
    return (sources @ mixing + offset).round(2), np.random.default_rng(seed)


def has_full_rank(X):
    n, d = X.shape
    singular_values = np.linalg.svd(X - X.mean(axis=0), compute_uv=False)
    return (
        1 <= d <= 4
        and d < n
        and singular_values.min() > max(1e-3 * singular_values.max(), 1e-9 * abs(X).max())
    )


class TestWhiten(Drill):
    inputs, draws = sized(make_dataset, n=(2, 7), d=(1, 4)), 30
    edges = {
        "one column": np.array([[1.0], [2.0], [6.0]]),
        "far from the origin": make_dataset(5, 2)[0] + 1e6,
        "small numbers": make_dataset(5, 2)[0] / 100,
        "microvolts, in volts": make_dataset(5, 2)[0] / 1e6,
    }
    time = Budget(on=[many_rows], sizes=(16, 256))

    def allows(self, X):
        return has_full_rank(X)

    def check(self, result, X):
        Z, (n, d) = as_array(result, X.shape), X.shape
        means, covariance = Z.mean(axis=0), Z.T @ Z / n
        assert np.allclose(means, 0, atol=1e-6), f"the columns' means are {show(means.round(6))}"
        is_whitened = np.allclose(covariance, np.eye(d), rtol=0, atol=1e-6)
        assert is_whitened, f"the covariance is {show(covariance.round(6))}"
        centered = X - X.mean(axis=0)
        projection = centered @ np.linalg.lstsq(centered, Z)[0]
        assert np.allclose(Z, projection, atol=1e-6), (
            "the result is not (X - mean) @ M for any matrix M"
        )


class TestUnmix(Drill):
    edges = {
        "one source": mix_sources([[2.0]]),
        "a mean far from 0": mix_sources([[1.0, 2.0], [2.0, -1.0]], offset=[50, -20], seed=1),
        "three sources": mix_sources([[2.0, 1.0, 0.0], [1.0, 2.0, 1.0], [-1.0, 1.0, 2.0]], seed=2),
        "four sources": mix_sources(np.ones((4, 4)) + np.diag([1, 2, -2, 3]), seed=3),
    }

    def allows(self, X, rng):
        return len(X) >= 1000 and has_full_rank(X)

    def check(self, result, X, rng):
        sources, d = as_array(result, X.shape), X.shape[1]
        assert sources.std(axis=0).all(), "a column is constant"
        correlations = np.corrcoef(self.reference(X, rng).T, sources.T)[:d, d:]
        weakest = abs(correlations).max(axis=1).min()
        assert weakest >= MIN_CORRELATION, (
            f"a source is still mixed: its best correlation with a column is about {weakest:.2f}"
        )

    def test_does_not_depend_on_the_seed(self, kata):
        X, _ = self.edges["four sources"]
        failure_count = statement_count = 0
        for seed in range(SEED_COUNT):
            result = kata.unmix(X, np.random.default_rng(seed))
            try:
                self.check(result, X, np.random.default_rng(0))
            except AssertionError:
                failure_count += 1
                if failure_count > TOLERATED_FAILURES:
                    raise
            profile = kata.last_run.step_profile
            statement_count += profile.steps - sum(profile.builtin_steps.values())
            if statement_count > MAX_STATEMENTS:
                return
