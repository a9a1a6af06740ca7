import numpy as np

from dojo.drill import Budget, Drill, expect_close
from dojo.drill.arrays import random_arrays, sized
from solutions.attention import self_attention

SIZES = {"d": (1, 3), "heads": (1, 3), "d_k": (1, 3)}


def make_single_head(m, n, d_k, d_v, causal, seed=0):
    return *random_arrays((n if causal else m, d_k), (n, d_k), (n, d_v), seed=seed), bool(causal)


def make_sequence(n, d=3, heads=2, d_k=2, seed=0):
    w = heads * d_k
    X, *matrices = random_arrays((n, d), (d, w), (d, w), (d, w), (w, d), seed=seed)
    return X, dict(zip("QKVO", matrices)), heads


def make_decoding_step(n, seed=0, **sizes):
    [x], weights, heads = make_sequence(1, seed=seed, **sizes)
    cache = (n, len(weights["O"]))
    return x, *random_arrays(cache, cache, seed=seed + 1), weights, heads


def long_sequence(n):
    """A sequence of n tokens."""
    return make_sequence(n)


def long_cache(n):
    """A KV cache of n tokens."""
    return make_decoding_step(n)


def make_column(*numbers):
    return np.array(numbers, float)[:, np.newaxis]


def are_valid_weights(weights, d, heads):
    if weights.keys() != set("QKVO"):
        return False
    w = len(weights["O"])
    shapes = [weights[name].shape for name in "QKVO"]
    return shapes == [(d, w)] * 3 + [(w, d)] and min(d, w, heads) >= 1 and w % heads == 0


def are_scores_in_range(Q, K, heads=1):
    head_inputs = zip(np.hsplit(Q, heads), np.hsplit(K, heads))
    return all(abs(q @ k.T).max() <= 1e4 * k.shape[1] ** 0.5 for q, k in head_inputs)


class TestAttention(Drill):
    inputs = sized(make_single_head, m=(1, 4), n=(1, 4), d_k=(1, 4), d_v=(1, 3), causal=(0, 1))
    draws = 30
    edges = {
        "no mask by default": random_arrays((2, 4), (3, 4), (3, 5)),
        "all dimensions differ": make_single_head(3, 3, d_k=4, d_v=2, causal=True),
        "extreme scores": (
            make_column(100, -100),
            make_column(100, 99.99, 99),
            make_column(1, 2, 3),
        ),
        "a masked key has the highest score": (
            make_column(100, 100),
            make_column(-100, 100),
            make_column(1, 2),
            True,
        ),
    }
    tolerance = 1e-6
    differentiable = True

    def allows(self, Q, K, V, causal=False):
        if any(array.ndim != 2 or array.size == 0 for array in (Q, K, V)):
            return False
        shapes_match = K.shape == (len(V), Q.shape[1]) and (len(Q) == len(K) or not causal)
        return shapes_match and are_scores_in_range(Q, K)


class TestSelfAttention(Drill):
    inputs, draws = sized(make_sequence, n=(1, 4), **SIZES), 20
    edges = {
        "all dimensions differ": make_sequence(5, d=4, heads=2, d_k=3),
        "extreme scores": (make_column(100, -100), {name: np.eye(1) for name in "QKVO"}, 1),
    }
    tolerance = 1e-6
    differentiable = True
    time = Budget(on=[long_sequence], sizes=(8, 64))
    large = {long_sequence: 1100}  # exceeds a mask precomputed for 1,024 tokens

    def allows(self, X, weights, heads):
        return (
            X.ndim == 2
            and len(X) >= 1
            and are_valid_weights(weights, X.shape[1], heads)
            and are_scores_in_range(X @ weights["Q"], X @ weights["K"], heads)
        )


class TestCachedStep(Drill):
    inputs, draws = sized(make_decoding_step, n=(0, 4), **SIZES), 20
    edges = {
        "an empty KV cache": make_decoding_step(0),
        "all dimensions differ": make_decoding_step(5, d=4, heads=2, d_k=3),
        "extreme scores": (
            np.array([100.0]),
            make_column(-100, 99.99),
            make_column(1, 2),
            {name: np.eye(1) for name in "QKVO"},
            1,
        ),
    }
    tolerance = 1e-6
    time = Budget(on=[long_cache], sizes=(16, 256))

    def allows(self, x, keys, values, weights, heads):
        if x.ndim != 1 or not are_valid_weights(weights, len(x), heads):
            return False
        if not keys.shape == values.shape == (len(keys), len(weights["O"])):
            return False
        all_keys = np.vstack([keys, x @ weights["K"]])
        return are_scores_in_range(x[np.newaxis] @ weights["Q"], all_keys, heads)

    def test_cached_steps_match_self_attention(self, kata):
        X, weights, heads = make_sequence(5)
        keys = values = np.empty((0, len(weights["O"])))
        for x, expected in zip(X, self_attention(X, weights, heads)):
            row, keys, values = kata.cached_step(x, keys, values, weights, heads)
            expect_close(
                row, expected, "a cached step must match its row of self_attention", tolerance=1e-6
            )
