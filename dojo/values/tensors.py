"""Recognize and read PyTorch's values, without importing PyTorch."""

import sys
import zlib
from typing import Any


def is_tensor(value: Any) -> bool:
    torch = sys.modules.get("torch")
    return torch is not None and isinstance(value, torch.Tensor)


def convert_to_array(tensor: Any) -> Any:
    """Return a NumPy array, which shares the tensor's memory if NumPy has its dtype and layout."""
    try:
        return tensor.numpy(force=True)
    except TypeError:  # bfloat16, or a sparse tensor
        return tensor.to_dense().double().numpy(force=True)


def derive_torch_seed(rng: Any) -> int:
    """Return the seed that stands for a NumPy generator's current state, without advancing it."""
    bits, seed = rng.bit_generator, rng.bit_generator.seed_seq.entropy
    if type(seed) is int and seed < 2**32 and type(bits)(seed).state == bits.state:
        return seed  # it is unused, so a pasted `manual_seed(seed)` converts back to it
    return zlib.crc32(repr(bits.state).encode())
