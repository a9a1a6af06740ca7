import numpy as np

from dojo.drill import Budget, Drill
from dojo.drill.arrays import random_arrays, sized

IDENTITY = {name: np.eye(1) for name in "QKVO"}


def make_case(batch, m, n, d, heads, d_k, padded=False, causal=False, seed=0):
    width = heads * d_k
    shapes = (batch, n if causal else m, d), (batch, n, d), *[(d, width)] * 3, (width, d)
    x, context, *matrices = random_arrays(*shapes, seed=seed)
    padding_mask = np.random.default_rng(seed).random((batch, n)) < 0.4 if padded else None
    return x, context, dict(zip("QKVO", matrices)), heads, padding_mask, bool(causal)


def make_padded_case(rows, causal):
    case = make_case(len(rows), 2, len(rows[0]), d=4, heads=1, d_k=5, causal=causal)
    return *case[:4], np.array(rows, bool), causal


def make_grouped_case(batch, kv_heads, group_size, m, cached, d_k, d_v, window, seed=0):
    query_shape = batch, kv_heads * group_size, m, d_k
    prefix = batch, kv_heads, m + cached
    return *random_arrays(query_shape, (*prefix, d_k), (*prefix, d_v), seed=seed), window or None


def make_tokens(*values):
    return np.array(values, float).reshape(1, -1, 1)


def long_batch(n):
    """A batch of two padded sequences of n tokens."""
    return make_case(2, n, n, d=3, heads=2, d_k=2, padded=True, causal=True)


def long_grouped_sequence(n):
    """A sequence of n tokens, with four query heads and two KV heads."""
    return make_grouped_case(1, 2, 2, n, 0, d_k=3, d_v=2, window=None)


def are_scores_in_range(Q, K):
    return abs(Q @ K.mT).max() <= 1e4 * Q.shape[-1] ** 0.5


class TestMultiHeadAttention(Drill):
    inputs = sized(
        make_case,
        batch=(1, 3),
        m=(1, 3),
        n=(1, 4),
        d=(1, 3),
        heads=(1, 3),
        d_k=(1, 3),
        padded=(0, 1),
        causal=(0, 1),
    )
    draws = 30
    edges = {
        "no mask by default": make_case(1, 3, 3, d=2, heads=2, d_k=2)[:4],
        "all dimensions differ": make_case(2, 5, 6, d=7, heads=3, d_k=4, padded=True),
        "a sequence of only padding": make_padded_case([[0, 0, 1], [1, 1, 1]], causal=False),
        "left padding with a causal mask": make_padded_case([[1, 0, 0], [0, 1, 0]], causal=True),
        "extreme scores": (make_tokens(100, -100), make_tokens(100, 99.99, 99), IDENTITY, 1),
        "a padded key has the highest score": (
            make_tokens(100),
            make_tokens(-100, 100),
            IDENTITY,
            1,
            np.array([[False, True]]),
        ),
        "a future key has the highest score": (
            make_tokens(100, 100),
            make_tokens(-100, 100),
            IDENTITY,
            1,
            None,
            True,
        ),
    }
    tolerance = 1e-6
    differentiable = True
    time = Budget(on=[long_batch], sizes=(8, 64))

    def allows(self, x, context, weights, heads, padding_mask=None, causal=False):
        if not (x.ndim == context.ndim == 3 and x.size and context.size):
            return False
        if weights.keys() != set("QKVO") or not 1 <= heads <= len(weights["O"]):
            return False
        (batch, m, d), n, width = x.shape, context.shape[1], len(weights["O"])
        if padding_mask is not None and (padding_mask.shape, padding_mask.dtype) != (
            (batch, n),
            bool,
        ):
            return False
        return (
            context.shape == (batch, n, d)
            and [weights[name].shape for name in "QKVO"] == [(d, width)] * 3 + [(width, d)]
            and width % heads == 0
            and (m == n or not causal)
            and all(
                map(
                    are_scores_in_range,
                    np.split(x @ weights["Q"], heads, axis=-1),
                    np.split(context @ weights["K"], heads, axis=-1),
                )
            )
        )


class TestGroupedQueryAttention(Drill):
    level = 2
    inputs = sized(
        make_grouped_case,
        batch=(1, 2),
        kv_heads=(1, 2),
        group_size=(1, 3),
        m=(1, 3),
        cached=(0, 2),
        d_k=(1, 3),
        d_v=(1, 2),
        window=(0, 4),
    )
    draws = 30
    edges = {
        "no window by default": make_grouped_case(1, 2, 2, 3, 1, 2, 1, None)[:3],
        "all dimensions differ": make_grouped_case(4, 2, 3, 5, 2, d_k=8, d_v=1, window=3),
        "one query after a KV cache": make_grouped_case(1, 1, 2, 1, 4, 2, 3, window=2),
        "a window of one key": make_grouped_case(1, 1, 1, 3, 0, 2, 1, window=1),
        "a window longer than the sequence": make_grouped_case(1, 1, 1, 3, 0, 2, 1, window=9),
        "the highest score is outside the window": (
            make_tokens(100)[None],
            make_tokens(100, -100, -99.99)[None],
            make_tokens(1, 2, 3)[None],
            2,
        ),
    }
    tolerance = 1e-6
    differentiable = True
    time = Budget(on=[long_grouped_sequence], sizes=(8, 64))

    def allows(self, Q, K, V, window=None):
        if any(array.ndim != 4 or array.size == 0 for array in (Q, K, V)):
            return False
        (batch, heads, m, d_k), (_, kv_heads, n, _) = Q.shape, V.shape
        return (
            K.shape == (batch, kv_heads, n, d_k)
            and len(V) == batch
            and heads % kv_heads == 0
            and m <= n
            and (window is None or window >= 1)
            and are_scores_in_range(Q, K.repeat(heads // kv_heads, axis=1))
        )
