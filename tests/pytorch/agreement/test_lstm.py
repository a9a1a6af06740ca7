import numpy as np
import torch
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from solutions import lstm
from tests.drills.test_lstm import make_rnn_case, make_sequence_case


def load_weights(module, w_ih, w_hh, bias):
    """PyTorch adds two bias vectors, so the second is zero."""
    for parameter, array in zip(module.parameters(), [w_ih, w_hh, bias, 0 * bias], strict=True):
        parameter.data = torch.tensor(array)
    return module.requires_grad_(False)


def test_rnn_cell_agrees_with_torch():
    x, h, *weights = make_rnn_case(2, 4, 3)
    expected = load_weights(torch.nn.RNNCell(4, 3), *weights)(torch.tensor(x), torch.tensor(h))
    assert np.allclose(lstm.apply_rnn_cell(x, h, *weights), expected.numpy())


def test_lstm_agrees_with_torch_on_packed_sequences():
    x, lengths, *weights = make_sequence_case([2, 5, 1], 5, 4, 2)
    packed = pack_padded_sequence(torch.tensor(x), lengths, batch_first=True, enforce_sorted=False)
    outputs, (h, c) = load_weights(torch.nn.LSTM(4, 2), *weights)(packed)
    expected = pad_packed_sequence(outputs, batch_first=True)[0], h[0], c[0]
    for array, tensor in zip(lstm.run_lstm(x, lengths, *weights), expected, strict=True):
        assert np.allclose(array, tensor.numpy())
