"""Compare a result with the expected one, and describe the difference."""

import math
from collections import Counter
from collections.abc import Mapping
from itertools import repeat
from numbers import Real
from typing import Any

from dojo.meter.sizes import is_array
from dojo.values.copying import SCALAR_TYPES
from dojo.values.formatting import show
from dojo.values.nodes import is_node, serialize_nodes
lazy from dojo.values.array_comparison import explain_difference

_MAX_OBVIOUS_LENGTH = 24  # characters; the difference between shorter values needs no note


def is_equal(got: Any, expected: Any) -> bool:
    if type(got) in SCALAR_TYPES and type(expected) in SCALAR_TYPES:
        return bool(got == expected)
    if is_node(expected):
        return is_node(got) and serialize_nodes(got) == serialize_nodes(expected)
    if _contains_array(expected) or _contains_array(got):
        return _contains_array(expected) and is_close(got, expected, 0)
    return bool(got == expected)


def is_close(got: Any, expected: Any, tolerance: float = 1e-9) -> bool:
    if type(got) is float and type(expected) is float:  # most calls, so it precedes the ABC checks
        return math.isclose(got, expected, rel_tol=tolerance, abs_tol=tolerance)
    if type(got) in SCALAR_TYPES and type(expected) in SCALAR_TYPES and got == expected:
        return True
    got = got.tolist() if is_array(got) else got
    expected = expected.tolist() if is_array(expected) else expected
    if isinstance(expected, (list, tuple)):
        has_same_length = isinstance(got, (list, tuple)) and len(got) == len(expected)
        return has_same_length and all(map(is_close, got, expected, repeat(tolerance)))
    if isinstance(expected, Mapping):
        has_same_keys = isinstance(got, Mapping) and got.keys() == expected.keys()
        return has_same_keys and all(is_close(got[k], v, tolerance) for k, v in expected.items())
    if is_equal(got, expected):
        return True
    are_numbers = isinstance(expected, Real) and isinstance(got, Real)
    if not are_numbers or isinstance(expected, int) and isinstance(got, int):
        return False
    return math.isclose(got, expected, rel_tol=tolerance, abs_tol=tolerance)


def describe_difference(
    got: Any, expected: Any, tolerance: float, canonical: tuple[Any, Any] | None
) -> list[str]:
    """Return notes for a report. `canonical` is both values as compared, if order is ignored."""
    if _contains_array(expected):
        return explain_difference(got, expected, tolerance)
    if max(len(show(got)), len(show(expected))) <= _MAX_OBVIOUS_LENGTH:
        return []
    if canonical:
        return _describe_multiset_difference(*canonical)
    return _describe_first_difference(got, expected, tolerance)


def _describe_multiset_difference(got: Any, expected: Any) -> list[str]:
    if not isinstance(got, list) or not isinstance(expected, list):
        return []
    got_counts, expected_counts = (Counter(map(show, items)) for items in (got, expected))
    missing, extra = expected_counts - got_counts, got_counts - expected_counts
    problems = {"is missing": missing, "is unexpected": extra}
    return [f"{next(iter(items))} {problem}." for problem, items in problems.items() if items]


def _describe_first_difference(
    got: Any, expected: Any, tolerance: float, path: str = ""
) -> list[str]:
    prefix = f"At {path}: " if path else ""
    if isinstance(got, Mapping) and isinstance(expected, Mapping):
        for key in (*expected, *got):
            if key not in got or key not in expected:
                problem = "missing" if key in expected else "extra"
                return [f"{prefix}The key {show(key)} is {problem}."]
        pairs = [(key, got[key], expected[key]) for key in expected]
    elif any(isinstance(got, k) and isinstance(expected, k) for k in (str, list | tuple)):
        pairs = [(index, *pair) for index, pair in enumerate(zip(got, expected))]
    else:
        return _describe_mismatch(got, expected, path) if path else []
    for key, got_item, expected_item in pairs:
        if not is_close(got_item, expected_item, tolerance):
            path += f"[{show(key)}]"
            if isinstance(expected_item, str):
                return _describe_mismatch(got_item, expected_item, path)
            return _describe_first_difference(got_item, expected_item, tolerance, path)
    if len(got) != len(expected):
        return [f"{prefix}The length is {len(got):,}, and should be {len(expected):,}."]
    return []


def _describe_mismatch(got: Any, expected: Any, path: str) -> list[str]:
    return [f"At {path}: expected {show(expected, 60)}, got {show(got, 60)}."]


def _contains_array(value: Any) -> bool:
    parts = value.values() if isinstance(value, dict) else value if type(value) is tuple else ()
    return is_array(value) or any(map(_contains_array, parts))
