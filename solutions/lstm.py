"""An RNN cell, and an LSTM over padded sequences (长短期记忆网络).

- Arrays are not empty. The states h and c have shape (batch, hidden).
- A cell's pre-activation is z = x·w_ihᵀ + h·w_hhᵀ + bias. For z of m columns,
  `w_ih` has shape (m, d), `w_hh` (m, hidden) and `bias` (m,).
- z can reach ±1,000. Tolerance: 1e-6, relative or absolute.

Budget: O(n) time for n time steps, with the other sizes fixed.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[Any]


def apply_rnn_cell(x: Array, h: Array, w_ih: Array, w_hh: Array, bias: Array) -> Array:
    """Return the next hidden state, tanh(z). x is (batch, d), and m = hidden.

    >>> one = np.ones((1, 1))
    >>> apply_rnn_cell(one, one, one, -one / 2, np.zeros(1)).round(3)
    array([[0.462]])
    """
    return np.asarray(np.tanh(x @ w_ih.T + h @ w_hh.T + bias))


def apply_lstm_cell(
    x: Array, h: Array, c: Array, w_ih: Array, w_hh: Array, bias: Array
) -> tuple[Array, Array]:
    """Return the next (h, c). x is (batch, d), and m = 4·hidden.

    z's columns are four blocks, in this order: the input gate i, the forget
    gate f, the candidate g and the output gate o. The gates use the sigmoid,
    and the candidate tanh. Then c ← f ⊙ c + i ⊙ g, and h ← o ⊙ tanh(c).

    >>> one, w = np.ones((1, 1)), np.zeros((4, 1))
    >>> h, c = apply_lstm_cell(one, one, one, w, w, np.zeros(4))
    >>> h.round(3), c
    (array([[0.231]]), array([[0.5]]))
    """
    i, f, g, o = np.split(x @ w_ih.T + h @ w_hh.T + bias, 4, axis=1)
    c = _apply_sigmoid(f) * c + _apply_sigmoid(i) * np.tanh(g)
    return _apply_sigmoid(o) * np.tanh(c), c


def run_lstm(
    x: Array, lengths: Array, w_ih: Array, w_hh: Array, bias: Array
) -> tuple[Array, Array, Array]:
    """Run the LSTM cell from zero states, and return (outputs, h, c).

    x has shape (batch, n, d). Sequence b has lengths[b] real tokens, from 1 to
    n, followed by padding of any finite values. `outputs` has shape
    (batch, n, hidden): h after each real token, and 0 at padding. h and c are
    each sequence's states after its last real token.

    >>> x, w = np.ones((1, 2, 1)), np.ones((4, 1))
    >>> outputs, h, c = run_lstm(x, np.array([1]), w, w, np.zeros(4))
    >>> outputs[:, :, 0].round(3), h.round(3)
    (array([[0.37, 0.  ]]), array([[0.37]]))
    """
    h = c = np.zeros((len(x), w_hh.shape[1]))
    outputs = []
    for t in range(x.shape[1]):
        is_real = (t < lengths)[:, None]
        next_h, next_c = apply_lstm_cell(x[:, t], h, c, w_ih, w_hh, bias)
        # A sequence that has ended carries its states forward unchanged.
        h = np.where(is_real, next_h, h)
        c = np.where(is_real, next_c, c)
        outputs.append(np.where(is_real, h, 0))
    return np.stack(outputs, axis=1), h, c


def _apply_sigmoid(z: Array) -> Array:
    return np.asarray((1 + np.tanh(z / 2)) / 2)  # equals 1 / (1 + e^-z), and cannot overflow
