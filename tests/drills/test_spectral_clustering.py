from math import log

import numpy as np

from dojo.drill import Budget, Drill, Fault, stage
from dojo.drill.arrays import as_array, random_arrays, sized

RETRIES = 40
MAX_RUNS = 150
# A failure rate of 25% is accepted once in 200, and one of 2% is rejected once in 10,000.
ACCEPTANCE_THRESHOLD, REJECTION_THRESHOLD = -log(200), log(10_000)


def make_points(n, d, seed):
    return *random_arrays((n, d), seed=seed), 1.5


def make_affinity_matrix(n, seed):
    [weights] = random_arrays((n, n), seed=seed)
    upper = np.triu(abs(weights), 1)
    return upper + upper.T


def make_ring(n, radius):
    angles = np.linspace(0, 2 * np.pi, n, endpoint=False)
    return radius * np.column_stack([np.cos(angles), np.sin(angles)])


def make_line(n, height, spacing=1.0):
    return np.column_stack([np.arange(n) * spacing, np.full(n, height)])


def make_case(*clusters, sigma):
    points = np.random.default_rng(0).permutation(np.vstack(clusters)).round(3)
    return points, len(clusters), sigma, np.random.default_rng(1)


def two_lines(n):
    """Two parallel lines, of n points in all."""
    return make_case(make_line(n // 2, 0), make_line(n - n // 2, 5), sigma=1.0)


def compute_distances(points):
    return np.linalg.norm(points[:, np.newaxis] - points, axis=2)


def compute_connectivity(points, sigma):
    """For each pair of points, whether a path of edges of length at most sigma connects them."""
    reachable = compute_distances(points) <= sigma
    for _ in range(len(points).bit_length()):
        reachable = reachable @ reachable
    return reachable


def find_error(result, points, k, sigma):
    labels = as_array(result, (len(points),))
    assert set(labels) <= set(range(k)), f"each label must be from 0 to {k - 1}"
    should_share = compute_connectivity(points, sigma)
    for i, j in np.argwhere((labels[:, np.newaxis] == labels) != should_share):
        where = "together" if should_share[i, j] else "apart"
        return f"{points[i].tolist()} and {points[j].tolist()} belong {where}"
    return None


def build_seeded_input(points, seed):
    return np.random.default_rng(seed).permutation(points), np.random.default_rng(seed + 1)


def compute_evidence(failure_count, run_count):
    """The log-likelihood ratio of a failure rate of 25% (one random start) to one of 2%."""
    return failure_count * log(0.25 / 0.02) + (run_count - failure_count) * log(0.75 / 0.98)


def find_failing_seeds(cluster, points, k, sigma):
    """The failing seeds and the run count of a sequential test, which stops once it is decided."""
    failed_seeds = []
    for seed in range(MAX_RUNS):
        shuffled, rng = build_seeded_input(points, seed)
        if find_error(cluster(shuffled.copy(), k, sigma, rng), shuffled, k, sigma):
            failed_seeds.append(seed)
        evidence = compute_evidence(len(failed_seeds), seed + 1)
        if not ACCEPTANCE_THRESHOLD < evidence < REJECTION_THRESHOLD:
            break
    return failed_seeds, seed + 1


class TestSimilarity(Drill):
    inputs, draws = sized(make_points, n=(2, 5), d=(1, 3)), 20
    edges = {"two points coincide": (np.array([[1.0, 2.0], [1.0, 2.0], [0.0, 2.0]]), 0.5)}
    tolerance = 1e-6

    def allows(self, points, sigma):
        return 2 <= len(points) <= 200 and points.size > 0 and sigma > 0


class TestLaplacian(Drill):
    inputs, draws = sized(make_affinity_matrix, n=(2, 5)), 20
    edges = {
        "two connected components": np.kron(np.diag([1.0, 3.0]), [[0, 1], [1, 0]]),
        "an outlying pair": np.kron(np.diag([1.0, 1e-30]), [[0, 1], [1, 0]]),
    }
    tolerance = 1e-6

    def allows(self, weights):
        is_graph = np.array_equal(weights, weights.T) and not weights.diagonal().any()
        return is_graph and weights.min() >= 0 and weights.sum(axis=1).all()


class TestCluster(Drill):
    edges = {
        "three pairs": make_case(make_line(2, 0), make_line(2, 5), make_line(2, 10), sigma=1.0),
        "four pairs": make_case(*(make_line(2, 5 * i) for i in range(4)), sigma=1.0),
        "concentric rings": make_case(make_ring(20, 0.3), make_ring(56, 0.85), sigma=0.1),
        "three lines": make_case(make_line(16, 0), make_line(16, 5), make_line(16, 10), sigma=1.0),
        "far apart": make_case(make_line(3, 0), make_line(3, 100), make_line(3, 300), sigma=1.0),
        "dense and sparse": make_case(
            make_line(20, 0, spacing=0.1), make_line(14, 15, spacing=3), sigma=3.0
        ),
        "a core with a tail": make_case(
            np.vstack([make_line(20, 0, spacing=-0.01), make_line(6, 0)]),
            make_line(30, 5),
            sigma=1.0,
        ),
    }
    time = Budget(on=[two_lines], sizes=(8, 64))

    def allows(self, points, k, sigma, rng):
        same = compute_connectivity(points, sigma)
        counts = 2 <= k == len(np.unique(same, axis=0)) and same.sum(axis=1).min() >= 2
        return counts and len(points) <= 200 and compute_distances(points)[~same].min() >= 5 * sigma

    def check(self, labels, points, k, sigma, rng):
        if first_error := find_error(labels, points, k, sigma):
            self.assert_reliable(points, k, sigma, first_error)

    def test_does_not_depend_on_the_seed(self):
        points, k, sigma, _ = self.edges["three pairs"]
        self.assert_reliable(points, k, sigma)

    def assert_reliable(self, points, k, sigma, first_error=None):
        """Frequent failure is a wrong answer. Rare failure, as after restarts, is a remark."""
        with self.kata.unreported(), self.kata.unmetered() as code:
            failed_seeds, run_count = find_failing_seeds(code.cluster, points, k, sigma)
        if compute_evidence(len(failed_seeds), run_count) < REJECTION_THRESHOLD:
            if failed_seeds or first_error:
                message = "It fails for a few seeds. Spread the initial centers, or restart more."
                self.kata.remark("result", message)
            return
        if not first_error:
            shuffled, rng = build_seeded_input(points, failed_seeds[0])
            labels = self.kata.cluster(shuffled, k, sigma, rng)
            first_error = find_error(labels, shuffled, k, sigma) or "the result varies between runs"
        note = f"It is wrong for {len(failed_seeds)} of {run_count} seeds."
        notes = [note] if len(failed_seeds) < run_count else []
        raise Fault("answer", f"wrong answer: {first_error}", *notes)

    @stage.method
    def test_cuts_a_thin_bridge(self, kata):
        """Single linkage would follow the bridge, and split off the outlier instead."""
        rng = np.random.default_rng(0)
        left, right = rng.uniform(-0.5, 0.5, (2, 15, 2))
        outlier = left[left[:, 0].argmin()] - [0.99, 0]
        bridge = make_line(7, 0, spacing=0.8) + [0.8, 0]
        points = np.vstack([left, outlier, right + [6.4, 0], bridge]).round(2)
        for seed in range(RETRIES):
            labels = list(kata.cluster(points, 2, 1.0, np.random.default_rng(seed)))
            if [set(labels[:16]), set(labels[16:31])] in ([{0}, {1}], [{1}, {0}]):
                return
        note = "Points 0 to 15 are one cluster, 16 to 30 the other, and the rest join them."
        raise Fault("method", "does not cut a thin bridge between two dense clusters", note)
