import numpy as np

from dojo.drill import Budget, Drill
from dojo.drill.arrays import random_arrays, sized
from solutions.approaches.mixture_of_experts import run_every_expert

SIZES = {"n": (1, 4), "k": (1, 3), "unchosen_count": (0, 3)}
EXTREME_LOGITS = np.array([[9_999.0, -10_000, 10_000], [-9_999, -9_998, -10_000]])


def make_routing_case(n, k, unchosen_count, seed=0):
    rng, expert_count = np.random.default_rng(seed), k + unchosen_count
    rows = [rng.choice(5 * expert_count, expert_count, replace=False) for _ in range(n)]
    return (np.array(rows) - 3 * expert_count) / 10, k


def make_layer_case(n, k, unchosen_count, d, h, seed=0):
    logits, _ = make_routing_case(n, k, unchosen_count, seed)
    expert_count = logits.shape[1]
    x, W1, W2 = random_arrays((n, d), (expert_count, d, h), (expert_count, h, d), seed=seed)
    return x, logits, W1, W2, k


def many_wide_experts(size):
    """Many experts with a wide hidden layer, of which each token chooses two."""
    return make_layer_case(8, 2, size - 2, d=2, h=size)


def many_active_experts(expert_count):
    """Very wide experts, and enough tokens that most experts are chosen."""
    return make_layer_case(16, 2, expert_count - 2, d=2, h=64 * expert_count)


def many_tokens(n):
    """Many tokens, and four experts."""
    return make_layer_case(n, 2, 2, d=2, h=3)


def get_layer_sizes(x, logits, W1, W2, k):
    return {"n": len(x), "E": len(W1), "h": W1.shape[2]}


def is_valid_routing(logits, k):
    return (
        logits.ndim == 2
        and logits.size > 0
        and 1 <= k <= logits.shape[1]
        and abs(logits).max() <= 1e4
        and np.diff(np.sort(logits)).all()
    )


class TestRouteTokens(Drill):
    inputs, draws = sized(make_routing_case, **SIZES), 15
    edges = {
        "every expert is chosen": make_routing_case(2, 3, 0),
        "many experts": make_routing_case(2, 7, 9),
        "extreme logits": (EXTREME_LOGITS, 2),
        # With SIMD, np.argpartition happens to sort a row of up to 256 elements.
        "hundreds of experts": make_routing_case(1, 299, 1),
    }
    tolerance = 1e-6
    differentiable = True

    def allows(self, logits, k):
        return is_valid_routing(logits, k)


class TestApplyExperts(Drill):
    inputs, draws = sized(make_layer_case, d=(1, 3), h=(1, 3), **SIZES), 20
    oracle = run_every_expert
    edges = {
        "all dimensions differ": make_layer_case(6, 2, 3, d=3, h=4),
        "experts without tokens": make_layer_case(1, 1, 3, d=2, h=3),
        "extreme logits": (
            *random_arrays((2, 4)),
            EXTREME_LOGITS,
            *random_arrays((3, 4, 5), (3, 5, 4)),
            2,
        ),
    }
    tolerance = 1e-6
    differentiable = True
    time = [
        Budget(on=[many_wide_experts, many_tokens], sizes=(8, 256), variables=get_layer_sizes),
        Budget(
            on=[many_active_experts], sizes=(2, 16), variables=get_layer_sizes, asymptotic=False
        ),
    ]

    def allows(self, x, logits, W1, W2, k):
        if not is_valid_routing(logits, k) or W1.ndim != 3 or W1.size == 0:
            return False
        (n, expert_count), (_, d, h) = logits.shape, W1.shape
        return (x.shape, len(W1), W2.shape) == ((n, d), expert_count, (expert_count, h, d))


class TestLoadBalancingLoss(Drill):
    inputs, draws = sized(make_routing_case, **SIZES), 15
    edges = {
        "a perfect balance": (np.eye(2), 1),
        "the last expert has no tokens": (np.array([[3.0, 2, 1], [1, 2, 0]]), 2),
        "extreme logits": (EXTREME_LOGITS, 2),
    }
    tolerance = 1e-6
    differentiable = True

    def allows(self, logits, k):
        return is_valid_routing(logits, k)
