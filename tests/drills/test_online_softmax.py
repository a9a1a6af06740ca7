from functools import partial

import numpy as np

from dojo.drill import Budget, Drill, Fault, measure_memory, stage
from dojo.drill.arrays import random_arrays, sized
from solutions.approaches.online_softmax import full_score_matrix


def make_update_case(m, b, d_v, seed=0):
    row_max, row_sum, *arrays = random_arrays(m, m, (m, d_v), (m, b), (b, d_v), seed=seed)
    return row_max, 1 + abs(row_sum), *arrays


def make_one_query_case(row_max, *scores):
    row_sum = np.array([float(row_max > -np.inf)])
    state = np.array([row_max], float), row_sum, 3 * row_sum[:, np.newaxis]
    return *state, np.array([scores], float), *random_arrays((len(scores), 1))


def make_attention_case(m, n, d_k, d_v, block_size, causal, seed=0):
    arrays = random_arrays((n if causal else m, d_k), (n, d_k), (n, d_v), seed=seed)
    return *arrays, block_size, bool(causal)


def make_column(*numbers):
    return np.array(numbers, float)[:, np.newaxis]


def unmasked_sequence(n):
    """A sequence of n tokens, in blocks of 16."""
    return make_attention_case(n, n, 2, 1, block_size=16, causal=False)


def causal_sequence(n):
    """A sequence of n tokens with a causal mask, in blocks of 16."""
    return make_attention_case(n, n, 2, 1, block_size=16, causal=True)


class TestUpdateSoftmax(Drill):
    inputs, draws = sized(make_update_case, m=(1, 3), b=(1, 4), d_v=(1, 3)), 15
    edges = {
        "all dimensions differ": make_update_case(2, 3, 4),
        "the first block": make_one_query_case(-np.inf, -10_000, -9_999),
        "a much higher maximum": make_one_query_case(-10_000, 10_000, 9_999),
        "a much lower maximum": make_one_query_case(10_000, -10_000),
        "a masked key": make_one_query_case(1, -np.inf, 2),
        "a fully masked block": make_one_query_case(1, -np.inf, -np.inf),
        "a fully masked first block": make_one_query_case(-np.inf, -np.inf, -np.inf),
        "only one query is fully masked": (
            np.full(2, -np.inf),
            np.zeros(2),
            np.zeros((2, 1)),
            make_column(-np.inf, 1),
            make_column(5),
        ),
    }
    tolerance = 1e-6

    def allows(self, row_max, row_sum, weighted_sum, scores, values):
        if any(array.ndim != 2 or array.size == 0 for array in (scores, values)):
            return False
        (m, b), is_initial = scores.shape, np.isneginf(row_max)
        return (
            row_max.shape == row_sum.shape == (m,)
            and (len(values), weighted_sum.shape) == (b, (m, values.shape[1]))
            and all((np.isneginf(each) | (abs(each) <= 1e4)).all() for each in (row_max, scores))
            and np.where(is_initial, row_sum == 0, row_sum >= 1).all()
            and not weighted_sum[is_initial].any()
        )


class TestTiledAttention(Drill):
    inputs = sized(
        make_attention_case,
        m=(1, 4),
        n=(1, 6),
        d_k=(1, 3),
        d_v=(1, 3),
        block_size=(1, 4),
        causal=(0, 1),
    )
    draws = 20
    oracle = full_score_matrix
    edges = {
        "no mask by default": make_attention_case(5, 7, 4, 2, 3, False)[:4],
        "a short last block": make_attention_case(7, 7, 4, 2, 3, True),
        "block_size exceeds n": make_attention_case(3, 3, 2, 1, 8, True),
        "extreme scores": (
            make_column(100, -100),
            make_column(99.99, 100, 99),
            make_column(1, 2, 3),
            1,
        ),
        "a masked key has the highest score": (
            make_column(100, 100),
            make_column(-100, 100),
            make_column(1, 2),
            2,
            True,
        ),
    }
    tolerance = 1e-6
    differentiable = True
    time = Budget(on=[causal_sequence], sizes=(16, 128))
    space = Budget(on=[unmasked_sequence], sizes=(16, 256))

    def allows(self, Q, K, V, block_size, causal=False):
        return (
            all(array.ndim == 2 and array.size > 0 for array in (Q, K, V))
            and K.shape == (len(V), Q.shape[1])
            and (len(Q) == len(K) or not causal)
            and block_size >= 1
            and abs(Q @ K.T).max() <= 1e4 * K.shape[1] ** 0.5
        )

    @stage.budget
    def test_memory_has_no_quadratic_term(self, kata):
        """Also finds a boolean mask, which is too small to dominate the growth of the total."""
        n = 384
        with kata.unmetered() as code:
            cases = [make_attention_case(size, size, 2, 1, 32, True) for size in (2, n, 2 * n)]
            actions = [partial(code.tiled_attention, *case) for case in cases]
            # The first call only fills the libraries' caches.
            _, peak, doubled_peak = (measure_memory(action).peak for action in actions)
        # Doubling n cancels a linear term, and leaves 2n² bytes of a one-byte n × n array.
        if doubled_peak - 2 * peak > n**2 / 2:
            raise Fault(
                "space",
                "too much space: it grows faster than its budget, O(n)",
                f"With block_size=32, it takes {peak:,} bytes for {n} tokens, and {doubled_peak:,} "
                f"for {2 * n}. Create the scores and the causal mask for one block at a time.",
            )
