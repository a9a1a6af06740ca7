"""NumPy arrays for drills: random inputs, gradient checks and validation of results."""

from collections.abc import Callable
from typing import Any

import numpy as np
from hypothesis import strategies as st

from dojo.values.array_comparison import Array, convert_to_float_array, explain_difference

__all__ = ["as_array", "explain_difference", "numerical_gradient", "random_arrays", "sized"]


def random_arrays(*shapes: int | tuple[int, ...], seed: int = 0) -> tuple[Array, ...]:
    """An array of each shape, of tenths from -2 to 2: short enough for a report to show."""
    rng = np.random.default_rng(seed)
    return tuple(rng.integers(-20, 21, shape) / 10 for shape in shapes)


def sized[Case](build: Callable[..., Case], **ranges: tuple[int, int]) -> st.SearchStrategy[Case]:
    """A strategy for `build(seed=…, n=…, d=…)`, given ranges such as `n=(1, 4), d=(2, 5)`.

    It draws a seed in place of each element, which is far quicker, and shrinks by size.
    """
    sizes = {name: st.integers(low, high) for name, (low, high) in ranges.items()}
    return st.builds(build, seed=st.integers(0, 999), **sizes)


def numerical_gradient(function: Callable[[Array], float], at: Array, step: float = 1e-6) -> Array:
    """The gradient by central differences, rounded to keep their noise out of a report."""
    gradient = np.zeros(np.shape(at))
    for index in np.ndindex(gradient.shape):
        offset = np.zeros(gradient.shape)
        offset[index] = step
        gradient[index] = (function(at + offset) - function(at - offset)) / (2 * step)
    return gradient.round(7) + 0.0  # adding zero turns -0.0 into 0.0


def as_array(value: Any, shape: tuple[int, ...], name: str = "the result") -> Array:
    """Convert an attempt's `value` for a `check`, asserting that it is finite and has `shape`."""
    array = convert_to_float_array(value)
    assert array is not None, f"{name} should be an array of real numbers, of shape {shape}"
    assert array.shape == shape, f"{name} has shape {array.shape}, but should have {shape}"
    assert np.isfinite(array).all(), f"{name} contains NaN or infinity"
    return array
