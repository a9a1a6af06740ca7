"""The cost of operators: a step count, and the reason for it."""

from collections import Counter
from functools import cache
from itertools import takewhile
from string.templatelib import Template
from typing import Any

from dojo.meter import sizes
from dojo.meter.sizes import MAPPINGS, SEQUENCES, SETS, get_length, get_size, is_array
from dojo.meter.steps import CostCategory, CostReason, Transfer

type Cost = tuple[int, CostReason | None]
FREE: Cost = 0, None
COMPARISONS = frozenset({"eq", "ne", "lt", "le", "gt", "ge"})

EXTENSION = CostReason("This copies every item of the right operand.", transfer=Transfer.COPY)
STRING_EXTENSION = EXTENSION._replace(item_bytes=1)
NEW_ARRAY = CostReason("This fills a new array.")
HUGE_INTEGER = CostReason(
    "The numbers here have grown to many thousands of digits.", CostCategory.HUGE_INTEGER
)
_LONG_INTEGER = CostReason("The integers here exceed a machine word.", CostCategory.LONG_INTEGER)
_MATRIX_PRODUCT = CostReason(
    "`@` multiplies a row by a column for each entry.", CostCategory.MATRIX_PRODUCT
)
_ARRAY_UPDATE = CostReason("This updates every element of the array.")
_COUNTER_OPERATION = CostReason("Arithmetic on a Counter iterates over all its counts.")
_SET_OPERATION = CostReason("A set operation iterates over its operands.")
_COMPARISON = CostReason("Comparing containers iterates over their items.")

# Arithmetic counts as one step, as it does in an interview, below `_HUGE_BITS`.
LONG_BITS = 256
_HUGE_BITS = 2**15
_WORD_BITS = 64
_IMMUTABLE = (str, bytes, tuple, frozenset, frozendict)


@cache
def get_build_reason(type_name: str, *, is_stored: bool = False) -> CostReason:
    category = CostCategory.MATERIALIZATION if is_stored else CostCategory.OTHER
    return CostReason(f"This builds a new {type_name}.", category)


@cache
def get_copy_reason(container_type: type, text: str = "") -> CostReason:
    text = text or get_build_reason(container_type.__name__).text
    return CostReason(text, transfer=Transfer.COPY, item_bytes=sizes.get_item_bytes(container_type))


def get_operand_cost(operator: str, left: Any, right: Any) -> Cost:
    """The cost that is known before the operation. In-place operators start with "i"."""
    in_place = operator[0] == "i" and not isinstance(left, _IMMUTABLE)
    operator = operator.removeprefix("i")
    if isinstance(left, int) and isinstance(right, int):
        return _get_arithmetic_cost(operator, left, right)
    if operator == "mul":
        return (
            _get_repetition_cost(right, left)
            if isinstance(left, int)
            else _get_repetition_cost(left, right)
        )
    if operator == "pow" and type(left).__module__ == "fractions" and isinstance(right, int):
        return _get_arithmetic_cost(operator, max(map(abs, left.as_integer_ratio())), abs(right))
    if isinstance(left, Template) and isinstance(right, Template):
        return len(left.strings) + len(right.strings), get_build_reason("template")
    if in_place and is_array(left):
        if operator == "matmul":
            return left.size * left.shape[-1], _MATRIX_PRODUCT
        return left.size, _ARRAY_UPDATE
    if isinstance(left, Counter):
        return get_size(left) + get_size(right), _COUNTER_OPERATION
    if isinstance(left, SEQUENCES) and operator == "add" or isinstance(left, MAPPINGS):
        sizes.check_allocation(len(left) + get_length(right), left)
        if in_place:
            return get_length(right), EXTENSION
        if isinstance(left, _IMMUTABLE) and not (left and get_size(right)):
            return FREE
        container_type: type = type(left)
        return len(left) + get_size(right), get_copy_reason(container_type)
    if isinstance(left, SETS):
        if operator == "or" and not in_place:
            return len(left) + get_size(right), get_copy_reason(set)
        return _get_set_operation_cost(operator, len(left), get_size(right), in_place)
    return FREE


def get_result_cost(operator: str, left: Any, right: Any, result: Any) -> Cost:
    """The cost that depends on `result`."""
    if is_array(result):
        if operator == "matmul" and is_array(left):
            return result.size * left.shape[-1], _MATRIX_PRODUCT
        return result.size, NEW_ARRAY
    if operator == "matmul" and is_array(left):  # two vectors give a scalar
        return left.size, _MATRIX_PRODUCT
    if operator in COMPARISONS and get_size(left) > 1 and get_size(right) > 1:
        steps = _count_comparison_steps(operator, left, right, result is (operator != "ne"))
        return steps, _COMPARISON
    return FREE


def _count_comparison_steps(operator: str, left: Any, right: Any, is_true: bool) -> int:
    is_equality = operator in ("eq", "ne")
    if is_equality and (left is right or len(left) != len(right)):
        return 0
    if is_equality and is_true:
        return sizes.get_nested_size(left)
    if isinstance(left, SEQUENCES):
        return sizes.get_common_prefix_length(left, right) if type(left) is type(right) else 0
    if isinstance(left, Counter):
        return len(left) + len(right) if is_true else 0
    if type(left) in SETS and type(right) in SETS:
        subset, superset = (right, left) if operator in ("gt", "ge") else (left, right)
        return count_subset_steps(subset, superset, is_true)
    return 0


def count_subset_steps(subset: Any, superset: Any, is_true: bool) -> int:
    """A subset test stops at the first item that is not in `superset`."""
    if is_true or len(subset) > len(superset):
        return len(subset) if is_true else 0
    scalars = takewhile(lambda item: type(item) in (int, str) and item in superset, subset)
    return sum(1 for _ in scalars)


def _get_set_operation_cost(operator: str, left: int, right: int, in_place: bool) -> Cost:
    if operator == "and":
        steps = min(left, right)
    else:
        steps = right if in_place else left if operator == "sub" else left + right
    return steps, _SET_OPERATION


def _get_repetition_cost(items: Any, repeat_count: Any) -> Cost:
    if not isinstance(items, SEQUENCES) or not isinstance(repeat_count, int) or repeat_count < 1:
        return FREE
    if repeat_count == 1 and isinstance(items, _IMMUTABLE):
        return FREE
    sizes.check_allocation(len(items) * repeat_count, items)
    return len(items) * repeat_count, get_build_reason(type(items).__name__, is_stored=True)


def _get_arithmetic_cost(operator: str, left: int, right: int) -> Cost:
    if operator == "mul":
        bits, max_bits = sorted((left.bit_length(), right.bit_length()))
        if bits < _HUGE_BITS and max_bits > LONG_BITS:
            return 0, _LONG_INTEGER
    elif operator == "pow":
        bits = max(left.bit_length() - 1, 0) * max(right, 0) // 16
    elif operator == "lshift" and left:
        sizes.check_allocation(right // 8, b"")
        return (
            (left.bit_length() // 4, HUGE_INTEGER) if left.bit_length() > 2 * _HUGE_BITS else FREE
        )
    else:
        return FREE
    return get_multiplication_cost(bits)


def get_multiplication_cost(bits: int) -> Cost:
    """The cost of multiplying two integers whose bit length is `bits`."""
    if bits < _HUGE_BITS:
        return FREE
    word_count = min(bits, 2**40) // _WORD_BITS
    return word_count**2, HUGE_INTEGER
