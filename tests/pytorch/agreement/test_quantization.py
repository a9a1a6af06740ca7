import numpy as np
import torch

from solutions.quantization import dequantize, quantize


def test_round_trip_agrees_with_torch():
    x = np.random.default_rng(0).normal(size=(3, 5))
    tensor = torch.tensor(x, dtype=torch.float32)
    scales, zero_points = tensor.abs().amax(dim=1) / 127, torch.zeros(3, dtype=torch.int32)
    expected = torch.fake_quantize_per_channel_affine(tensor, scales, zero_points, 0, -127, 127)
    assert np.allclose(dequantize(*quantize(x, per_channel=True)), expected.numpy())
