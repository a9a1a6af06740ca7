import numpy as np

from dojo.drill import Budget, Drill, expect_close
from dojo.drill.arrays import random_arrays, sized
from solutions.transformer_block import run_decoder

VOCAB_SIZE = 5


def get_block_shapes(d, h):
    attention = dict.fromkeys("QKVO", (d, d)) | {"attention_norm": (d,)}
    return attention | {"gate": (d, h), "up": (d, h), "down": (h, d), "mlp_norm": (d,)}


def make_block(d, h, seed):
    """Small weights, so that the softmax does not saturate."""
    shapes = get_block_shapes(d, h)
    return {
        name: array / 2 for name, array in zip(shapes, random_arrays(*shapes.values(), seed=seed))
    }


def make_norm_case(n, d, seed=0):
    return random_arrays((n, d), d, seed=seed)


def make_block_case(n, heads=2, d_k=2, h=3, seed=0):
    return *random_arrays((n, heads * d_k), seed=seed), make_block(heads * d_k, h, seed + 1), heads


def make_extreme_scores_case():
    weights = make_block(2, 3, seed=0) | {"attention_norm": np.ones(2)}
    return (
        np.array([[1.0, 1.0], [-1.0, -1.0]]),
        weights | {"Q": -99 * np.eye(2), "K": 99 * np.eye(2)},
        2,
    )


def make_decoder_case(n, t, layers=2, heads=2, d_k=2, seed=0):
    d = heads * d_k
    arrays = random_arrays((VOCAB_SIZE, d), (t + n + seed % 2, d), d, seed=seed)
    model = dict(zip(["embedding", "positions", "final_norm"], arrays))
    model["blocks"] = [make_block(d, 3, seed + 1 + layer) for layer in range(layers)]
    cache = [random_arrays((t, d), (t, d), seed=seed + 9 + layer) for layer in range(layers)]
    tokens = np.random.default_rng(seed).integers(VOCAB_SIZE, size=n)
    return tokens, model, heads, cache if t else None


def long_sequence(n):
    """A sequence of n tokens."""
    return make_block_case(n)


def long_cache(t):
    """One new token, after a KV cache of t tokens."""
    return make_decoder_case(1, t)


def is_valid_block(weights, d, heads):
    shapes = {name: array.shape for name, array in weights.items()}
    hidden_size = len(weights.get("down", ()))
    return (
        min(d, hidden_size, heads) >= 1
        and d % heads == 0
        and shapes == get_block_shapes(d, hidden_size)
    )


class TestRmsNorm(Drill):
    inputs, draws = sized(make_norm_case, n=(1, 3), d=(1, 4)), 10
    edges = {
        "a row of zeros": (np.zeros((1, 2)), np.ones(2)),
        "tiny values": (np.array([[0.001, -0.002]]), np.ones(2)),
    }
    tolerance = 1e-6
    differentiable = True

    def allows(self, x, gain):
        return x.ndim == 2 and x.size > 0 and gain.shape == x.shape[1:]


class TestTransformerBlock(Drill):
    inputs, draws = sized(make_block_case, n=(1, 4), heads=(1, 2), d_k=(1, 2), h=(1, 3)), 15
    edges = {
        "all dimensions differ": make_block_case(4, heads=2, d_k=3, h=5),
        "extreme scores": make_extreme_scores_case(),
        "unmasked scores of 0": (np.array([[0.0, 0.0], [1.0, 2.0]]), make_block(2, 3, seed=0), 1),
    }
    tolerance = 1e-6
    differentiable = True
    time = Budget(on=[long_sequence], sizes=(8, 64))

    def allows(self, x, weights, heads):
        return x.ndim == 2 and x.size > 0 and is_valid_block(weights, x.shape[1], heads)


class TestRunDecoder(Drill):
    level = 2
    inputs = sized(make_decoder_case, n=(1, 3), t=(0, 3), layers=(1, 2), heads=(1, 2), d_k=(1, 2))
    draws = 15
    edges = {
        "no cache by default": make_decoder_case(3, 0)[:3],
        "one token after a cache": make_decoder_case(1, 3),
        "several tokens after a cache": make_decoder_case(4, 7, layers=3, heads=2, d_k=3),
    }
    tolerance = 1e-6
    differentiable = ["model"]
    time = Budget(
        on=[long_cache], sizes=(16, 256), variables=lambda *case: {"t": len(case[3][0][0])}
    )

    def allows(self, tokens, model, heads, cache=None):
        vocab_size, d = model["embedding"].shape
        t = len(cache[0][0]) if cache else 0
        return (
            tokens.ndim == 1
            and tokens.dtype.kind == "i"
            and 1 <= len(tokens) <= len(model["positions"]) - t
            and 0 <= tokens.min() <= tokens.max() < vocab_size
            and model["positions"].shape[1:] == model["final_norm"].shape == (d,)
            and len(model["blocks"]) >= 1
            and all(is_valid_block(weights, d, heads) for weights in model["blocks"])
            and (
                cache is None
                or [(keys.shape, values.shape) for keys, values in cache]
                == [((t, d), (t, d))] * len(model["blocks"])
            )
        )

    def test_cached_logits_match_uncached(self, kata):
        tokens, model, heads, cache = make_decoder_case(6, 0)
        expected, _ = run_decoder(tokens, model, heads)
        for chunk in slice(0, 2), slice(2, 3), slice(3, 6):
            logits, cache = kata.run_decoder(tokens[chunk], model, heads, cache)
            why = "logits with a cache must match those of the whole sequence"
            expect_close(logits, expected[chunk], why, tolerance=1e-6)
