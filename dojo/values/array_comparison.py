"""Explain how two NumPy arrays differ. NumPy is slow to import, so import this module lazily."""

from collections.abc import Iterator, Mapping
from itertools import permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def explain_difference(got: Any, expected: Any, tolerance: float = 1e-6) -> list[str]:
    """Notes for a report on two arrays, or on the first wrong array in a tuple, list or dict."""
    for name, got_item, expected_item in _pair_arrays(got, expected, "result"):
        with np.errstate(all="ignore"):
            if notes := _compare_arrays(name, got_item, expected_item, tolerance):
                return notes
    return []


def count_digits_to_differ(got: Any, expected: Any) -> int:
    """Return the significant digits that show the largest error in an array, or 0 if none can."""
    digit_counts = []
    for _, value, correct in _pair_arrays(got, expected, ""):
        actual = convert_to_float_array(value)
        if actual is not None and actual.shape == correct.shape:
            with np.errstate(all="ignore"):
                errors = abs(actual - correct) / np.maximum(abs(actual), abs(correct))
            if error := errors[np.isfinite(errors)].max(initial=0):
                digit_counts.append(2 + int(np.ceil(-np.log10(error))))
    return min(digit_counts, default=0)


def _pair_arrays(got: Any, expected: Any, name: str) -> Iterator[tuple[str, Any, Array]]:
    """Yield (name, corresponding part of `got`, array) for each numeric array in `expected`."""
    if isinstance(expected, np.ndarray):
        if expected.dtype.kind in "biuf":
            yield name, got, expected.astype(float)
    elif isinstance(expected, Mapping) and isinstance(got, Mapping):
        for key in expected:
            if key in got:
                yield from _pair_arrays(got[key], expected[key], f"{name}[{key!r}]")
    elif isinstance(expected, tuple | list) and isinstance(got, tuple | list):
        if len(got) == len(expected):
            for i, (got_item, expected_item) in enumerate(zip(got, expected)):
                yield from _pair_arrays(got_item, expected_item, f"{name}[{i}]")


def _compare_arrays(name: str, value: Any, expected: Array, tolerance: float) -> list[str]:
    got = convert_to_float_array(value)
    if got is None:
        return [f"{name} should be an array of real numbers, of shape {expected.shape}."]
    if got.shape != expected.shape:
        notes = [f"{name} has shape {got.shape}, but should have {expected.shape}."]
    elif (is_wrong := ~np.isclose(got, expected, tolerance, tolerance, equal_nan=True)).any():
        errors = np.where(is_wrong, np.nan_to_num(abs(got - expected), nan=np.inf), 0)
        worst_index = np.unravel_index(errors.argmax(), got.shape)
        contrast = f"expected {expected[worst_index]:.10g}, got {got[worst_index]:.10g}."
        notes = [
            f"{name} has the right shape, {got.shape}, "
            f"but is wrong in {is_wrong.sum():,} of {got.size:,} elements.",
            f"The largest error is at [{', '.join(map(str, worst_index))}]: {contrast}",
        ]
        if got.size == 1:
            notes = [f"{name} has the right shape, {got.shape}, but the wrong value: {contrast}"]
        if _is_nearly_equal(got, expected):
            return notes  # so small an error would match every diagnosis
    else:
        return []
    diagnoses = (diagnose(got, expected) for diagnose in _DIAGNOSTICS)
    return notes + [diagnosis for diagnosis in diagnoses if diagnosis][:1]


def convert_to_float_array(value: Any) -> Array | None:
    try:
        array = np.asarray(value)
    except Exception:  # a ragged list, or an object of the attempt's that raises
        return None
    return array.astype(float) if array.dtype.kind in "biuf" else None


def _is_nearly_equal(got: Array, expected: Array) -> bool:
    """Whether they are equal up to rounding, relative to the largest magnitude in `expected`."""
    noise = 1e-6 * abs(expected).max(initial=0)
    return got.shape == expected.shape and np.allclose(got, expected, rtol=0, atol=noise)


def _diagnose_non_finite(got: Array, expected: Array) -> str | None:
    if np.isnan(got).any() and not np.isnan(expected).any():
        return (
            "It contains NaN: look for 0/0, inf/inf, inf - inf, or the root or log of a negative."
        )
    if np.isinf(got).any() and not np.isinf(expected).any():
        return "It contains infinity: look for an exp that overflows, log(0) or a division by 0."
    return None


def _diagnose_permutation(got: Array, expected: Array) -> str | None:
    if got.size != expected.size:
        return None
    if got.ndim == 2 and _is_nearly_equal(got.T, expected):
        return "It is transposed."
    if _is_nearly_equal(got.ravel(), expected.ravel()):
        return "The numbers are right, and only the shape is wrong."
    if got.ndim == expected.ndim:
        for order in permutations(range(got.ndim)):
            if _is_nearly_equal(got.transpose(order), expected):
                return f"Its axes are in the wrong order: .transpose{order} would be right."
    return None


def _diagnose_axis(got: Array, expected: Array) -> str | None:
    if got.shape != expected.shape:
        return None
    for description, reduce, value in (("sums to 1", np.sum, 1), ("has mean 0", np.mean, 0)):
        got_axes, expected_axes = (
            {axis for axis in range(a.ndim) if np.allclose(reduce(a, axis), value, atol=1e-6)}
            for a in (got, expected)
        )
        if got_axes - expected_axes and expected_axes - got_axes:
            return (
                f"It is normalized along the wrong axis: it {description} along "
                f"axis {min(got_axes - expected_axes)}, "
                f"and should along axis {min(expected_axes - got_axes)}."
            )
    return None


def _diagnose_scale(got: Array, expected: Array) -> str | None:
    if got.shape != expected.shape:
        return None
    if _is_nearly_equal(-got, expected):
        return "Every sign is flipped."
    factor = np.vdot(got, expected) / np.vdot(expected, expected)
    if not _is_nearly_equal(got / factor, expected) or _may_be_coincidence(factor, expected):
        return None
    ratio = f"1/{1 / factor:.6g} of" if 0 < factor < 1 else f"{factor:.6g} times"
    return f"It is off by a constant factor: each number is {ratio} what it should be."


def _may_be_coincidence(factor: float, expected: Array) -> bool:
    """With one distinct magnitude any error is a factor, so require an integer one.

    That magnitude must also have more than three decimals.
    """
    sizes = np.unique(abs(expected[expected != 0]).round(9))
    is_integer = any(abs(x - round(x)) < 1e-5 and x > 1.5 for x in (factor, 1 / factor))
    return len(sizes) == 1 and not (is_integer and sizes[0] != sizes[0].round(3))


_DIAGNOSTICS = (_diagnose_non_finite, _diagnose_permutation, _diagnose_axis, _diagnose_scale)
