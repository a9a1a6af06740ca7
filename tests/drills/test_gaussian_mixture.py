import numpy as np

from dojo.drill import Budget, Drill, stage

from .support.datasets import is_data_matrix, make_matrix, make_rounded_matrix, matrices


def to_float_arrays(*parts):
    return tuple(np.array(part, float) for part in parts)


def make_column(*values):
    return np.array(values, float)[:, None]


def make_spherical_mixture(*means):
    """A mixture with equal weights and unit variances."""
    k, d = np.shape(means)
    return to_float_arrays([1 / k] * k, means, [np.eye(d)] * k)


def is_mixture_for(X, mixture):
    weights, means, covariances = mixture
    k, d = len(weights), X.shape[1]
    shapes_match = means.shape == (k, d) and covariances.shape == (k, d, d)
    is_distribution = weights.min() > 0 and np.isclose(weights.sum(), 1)
    return shapes_match and is_distribution and np.linalg.eigvalsh(covariances).min() > 0


TWO_COMPONENTS = to_float_arrays([0.3, 0.7], [[1, 0], [0, 1]], [[[2, 1], [1, 1]], [[1, 0], [0, 3]]])


def random_2d_points(n):
    """A set of n random 2D points."""
    return make_matrix(n, 2), TWO_COMPONENTS


class TestEStep(Drill):
    inputs = matrices(2).map(lambda X: (X, TWO_COMPONENTS))
    tolerance = 1e-7
    edges = {
        "one component": (make_column(1), make_spherical_mixture([0])),
        "unequal weights": (
            make_column(1),
            to_float_arrays([0.25, 0.75], [[0], [2]], [[[1]], [[1]]]),
        ),
        "a tiny weight": (
            make_column(7),
            to_float_arrays([1 - 1e-12, 1e-12], [[0], [7]], [[[1]], [[1]]]),
        ),
        "unequal variances": (
            make_column(0),
            to_float_arrays([0.5, 0.5], [[0], [0]], [[[1]], [[4]]]),
        ),
        "a tiny variance": (make_column(1e-6), to_float_arrays([1], [[0]], [[[1e-12]]])),
        "three columns": (np.array([[1.0, 2.0, 0.0]]), make_spherical_mixture([0, 0, 1])),
        "four components": (make_column(1, 2), make_spherical_mixture([0], [1], [2], [4])),
        "vanishing posteriors": (make_column(*range(2, 10)), make_spherical_mixture([0], [2])),
        "a near row and a far one": (np.array([[0.0, 0.0], [3000.0, -3000.0]]), TWO_COMPONENTS),
        "an outlier between two components": (
            np.array([[0.0, 2000.0]]),
            make_spherical_mixture([-1, 0], [2, 0]),
        ),
        "far from the origin": (
            make_column(1e6 + 0.3),
            make_spherical_mixture([1e6 + 0.1], [1e6 + 1.7]),
        ),
    }
    time = Budget(on=[random_2d_points], sizes=(32, 1024))

    def allows(self, X, mixture):
        return is_data_matrix(X) and is_mixture_for(X, mixture)


def uniform_posteriors(n):
    """A set of n random 2D points, each with posteriors (0.5, 0.5)."""
    return make_matrix(n, 2), np.full((n, 2), 0.5)


class TestMStep(Drill):
    tolerance = 1e-7
    edges = {
        "a component with tiny posteriors": (
            make_column(0, 3, 9),
            np.array([[1 - 1e-7, 1e-7]] * 3),
        ),
        "far from the origin": (make_rounded_matrix(4, 2) + 1e6, np.full((4, 2), 0.5)),
    }
    time = Budget(on=[uniform_posteriors], sizes=(32, 1024))

    def samples(self):
        for n, d, k in (2, 1, 1), (3, 2, 2), (6, 2, 3), (50, 4, 2):
            sixteenths = np.random.default_rng(0).multinomial(16 - k, [1 / k] * k, n) + 1
            yield make_rounded_matrix(n, d), sixteenths / 16

    def allows(self, X, posteriors):
        is_distribution = posteriors.min() >= 0 and np.allclose(posteriors.sum(axis=1), 1)
        return (
            is_data_matrix(X, posteriors[:, 0]) and is_distribution and posteriors.any(axis=0).all()
        )

    @stage.edges
    def test_adds_no_regularization(self, kata):
        _, _, covariances = kata.m_step(make_column(0, 2e-6), np.ones((2, 1)))
        assert 0.99e-12 < covariances[0][0][0] < 1.01e-12, (
            "the variance is 1e-12: do not regularize it"
        )


def make_mouse_dataset():
    """Points spread evenly over a large disc and two small ones, and the disc of each point."""
    disc = np.repeat(range(3), [180, 40, 40])
    centers, radii = np.array([[0, 0], [-2, 2], [2, 2]]), np.array([2, 0.4, 0.4])
    area, angle = np.random.default_rng(0).random((2, len(disc)))
    offsets = radii[disc] * np.sqrt(area) * np.exp(2j * np.pi * angle)
    return centers[disc] + np.c_[offsets.real, offsets.imag], disc


def unequal_clusters(n):
    """A large disc of points and two small ones, and n EM iterations."""
    return make_mouse_dataset()[0], make_spherical_mixture([0, 0], [-2, 2], [2, 2]), n


def one_iteration(n):
    """One EM iteration on n random 2D points."""
    return *random_2d_points(n), 1


class TestFit(Drill):
    tolerance = 1e-7
    edges = {
        "no iterations": (make_column(1, 5), make_spherical_mixture([0]), 0),
        "one component": (make_column(1, 5), make_spherical_mixture([0]), 1),
        "one iteration": (make_rounded_matrix(16, 2), TWO_COMPONENTS, 1),
        "two iterations": (make_rounded_matrix(16, 2), TWO_COMPONENTS, 2),
        "slow convergence": (
            make_column(0, 1, 2, 3, 4, 6, 7, 9),
            make_spherical_mixture([2], [3]),
            50,
        ),
    }
    time = Budget(on=[one_iteration], sizes=(32, 1024))
    large = {unequal_clusters: 8}

    def allows(self, X, start, steps):
        if not (is_data_matrix(X) and is_mixture_for(X, start) and 0 <= steps <= 100):
            return False
        try:
            return is_mixture_for(X, self.reference(X, start, steps))
        except np.linalg.LinAlgError:  # a component has collapsed
            return False
