import numpy as np

from dojo.drill import Budget, Drill
from dojo.drill.arrays import random_arrays, sized
from solutions.lstm import run_lstm

ONE, ZERO_WEIGHTS = np.ones((1, 1)), np.zeros((4, 1))


def make_weights(m, d, hidden, seed):
    return random_arrays((m, d), (m, hidden), m, seed=seed + 1)


def make_rnn_case(batch, d, hidden, seed=0):
    x, h = random_arrays((batch, d), (batch, hidden), seed=seed)
    return x, h, *make_weights(hidden, d, hidden, seed)


def make_cell_case(batch, d, hidden, seed=0):
    x, h, c = random_arrays((batch, d), (batch, hidden), (batch, hidden), seed=seed)
    return x, h, c, *make_weights(4 * hidden, d, hidden, seed)


def make_sequence_case(lengths, n, d, hidden, seed=0):
    [x] = random_arrays((len(lengths), n, d), seed=seed)
    return x, np.array(lengths), *make_weights(4 * hidden, d, hidden, seed)


def make_random_sequences(batch, n, d, hidden, seed):
    lengths = np.random.default_rng(seed).integers(1, n + 1, batch)
    return make_sequence_case(lengths, n, d, hidden, seed)


def long_sequences(n):
    """Two sequences of up to n time steps."""
    x, lengths, w_ih, w_hh, bias = make_sequence_case([n // 2, n], n, 1, 3)
    return x, lengths, w_ih, w_hh / 8, bias  # small weights do not amplify rounding error


def have_valid_shapes(x, h, w_ih, w_hh, bias, block_count):
    if not (x.ndim == h.ndim == 2 and len(x) == len(h) and x.size and h.size):
        return False
    m = block_count * h.shape[1]
    return (w_ih.shape, w_hh.shape, bias.shape) == ((m, x.shape[1]), (m, h.shape[1]), (m,))


def is_z_in_range(x, h, w_ih, w_hh, bias):
    return abs(x @ w_ih.T + h @ w_hh.T + bias).max() <= 1000


class TestApplyRnnCell(Drill):
    inputs, draws = sized(make_rnn_case, batch=(1, 3), d=(1, 3), hidden=(1, 3)), 12
    edges = {
        "all sizes differ": make_rnn_case(2, 4, 3),
        "large pre-activations": (
            np.array([[1e3], [-1e3]]),
            np.zeros((2, 1)),
            ONE,
            ONE,
            ONE[0] * 0,
        ),
    }
    tolerance = 1e-6
    differentiable = True

    def allows(self, *args):
        return have_valid_shapes(*args, block_count=1) and is_z_in_range(*args)


class TestApplyLstmCell(Drill):
    inputs, draws = sized(make_cell_case, batch=(1, 3), d=(1, 3), hidden=(1, 2)), 12
    edges = {
        "all sizes differ": make_cell_case(2, 4, 3),
        "large pre-activations": (
            *(ONE, ONE, ONE, ZERO_WEIGHTS, ZERO_WEIGHTS),
            np.array([1e3, -1e3, -1e3, 1e3]),
        ),
        "a large cell state": (ONE, ONE, 50 * ONE, ZERO_WEIGHTS, ZERO_WEIGHTS, np.ones(4)),
    }
    tolerance = 1e-6
    differentiable = True

    def allows(self, x, h, c, *weights):
        is_valid = h.shape == c.shape and have_valid_shapes(x, h, *weights, block_count=4)
        return is_valid and is_z_in_range(x, h, *weights)


class TestRunLstm(Drill):
    inputs = sized(make_random_sequences, batch=(1, 3), n=(1, 4), d=(1, 2), hidden=(1, 2))
    draws = 15
    edges = {
        "no padding": make_sequence_case([3], 3, 1, 2),
        "every sequence is padded": make_sequence_case([1, 2], 3, 1, 1),
        "unsorted lengths, and all sizes differ": make_sequence_case([2, 5, 1], 5, 4, 2),
        "a real token of zeros": (np.zeros((1, 3, 1)), *make_sequence_case([2], 3, 1, 2)[1:]),
    }
    tolerance = 1e-6
    differentiable = True
    time = Budget(on=[long_sequences], sizes=(4, 64))

    def allows(self, x, lengths, w_ih, w_hh, bias):
        if not (
            x.ndim == 3
            and lengths.shape == x.shape[:1]
            and all(1 <= length <= x.shape[1] for length in lengths)
            and have_valid_shapes(x[:, 0], np.zeros((len(x), w_hh.shape[1])), w_ih, w_hh, bias, 4)
        ):
            return False
        outputs, _, _ = run_lstm(x, lengths, w_ih, w_hh, bias)
        previous_h = np.pad(outputs[:, :-1], [(0, 0), (1, 0), (0, 0)])
        is_real = np.arange(x.shape[1]) < lengths[:, None]
        return is_z_in_range(x[is_real], previous_h[is_real], w_ih, w_hh, bias)
