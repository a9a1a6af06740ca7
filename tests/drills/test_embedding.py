import numpy as np

from dojo.drill import Budget, Drill
from dojo.drill.arrays import numerical_gradient, random_arrays, sized


def make_forward_case(n, vocab_size, d, seed=0, batch=()):
    tokens = np.random.default_rng(seed).integers(vocab_size, size=(*batch, n))
    return *random_arrays((vocab_size, d), seed=seed), tokens


def make_backward_case(n, vocab_size, d, seed=0, batch=()):
    _, tokens = make_forward_case(n, vocab_size, d, seed, batch)
    return *random_arrays((*batch, n, d), seed=seed), tokens, vocab_size


def make_edge_cases(make_case):
    return {
        "a batch of sequences": make_case(3, 5, 4, batch=(2,)),
        "tokens with three axes": make_case(1, 5, 4, batch=(2, 3)),
    }


def large_table(size):
    """Four tokens, and a large vocabulary."""
    return make_forward_case(4, 8 * size, 2)


def many_tokens(n):
    """As many tokens as the vocabulary has."""
    return make_forward_case(n, n, 2)


def large_gradient(n):
    """As many tokens as the vocabulary has."""
    return make_backward_case(n, n, 2)


def get_token_count(table, tokens):
    return {"n": tokens.size}


def are_valid_tokens(tokens, vocab_size):
    is_integer_array = tokens.ndim >= 1 and tokens.size > 0 and tokens.dtype.kind == "i"
    return is_integer_array and 0 <= tokens.min() <= tokens.max() < vocab_size


def multiply_one_hot(table, tokens):
    return np.eye(len(table))[tokens] @ table


def estimate_gradient(d_out, tokens, vocab_size, padding_id=None):
    unfrozen = d_out * (tokens != padding_id)[..., np.newaxis]
    table = np.zeros((vocab_size, d_out.shape[-1]))
    return numerical_gradient(lambda table: (unfrozen * table[tokens]).sum(), table)


class TestEmbedTokens(Drill):
    inputs, draws = sized(make_forward_case, n=(1, 5), vocab_size=(1, 4), d=(1, 3)), 15
    oracle = multiply_one_hot
    edges = make_edge_cases(make_forward_case)
    tolerance = 1e-6
    differentiable = True
    time = [
        Budget(on=[many_tokens], sizes=(16, 256), variables=get_token_count),
        Budget(on=[large_table], sizes=(16, 256), variables=get_token_count, asymptotic=False),
    ]

    def allows(self, table, tokens):
        return table.ndim == 2 and table.size > 0 and are_valid_tokens(tokens, len(table))


class TestEmbeddingBackward(Drill):
    inputs, draws = sized(make_backward_case, n=(1, 5), vocab_size=(1, 4), d=(1, 3)), 15
    oracle = estimate_gradient
    edges = make_edge_cases(make_backward_case) | {
        "a repeated token": (*random_arrays((3, 2)), np.array([1, 1, 1]), 4),
        "padding_id is 0": (*random_arrays((3, 2)), np.array([0, 2, 0]), 4, 0),
        "padding_id in a batch": (
            *random_arrays((2, 3, 1)),
            np.array([[0, 2, 3], [3, 2, 2]]),
            4,
            2,
        ),
        "only padding": (*random_arrays((2, 3)), np.array([1, 1]), 4, 1),
    }
    tolerance = 1e-6
    time = Budget(
        on=[large_gradient],
        sizes=(32, 512),
        variables=lambda d_out, tokens, vocab_size: {"n": tokens.size, "V": vocab_size},
    )

    def allows(self, d_out, tokens, vocab_size, padding_id=None):
        return (
            are_valid_tokens(tokens, vocab_size)
            and d_out.shape[:-1] == tokens.shape
            and d_out.size > 0
            and (padding_id is None or 0 <= padding_id < vocab_size)
        )
