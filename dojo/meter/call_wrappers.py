"""Wrappers for the built-ins that have a cost rule: each makes the call and charges for it."""

import operator
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, partial, reduce
from types import (
    BuiltinMethodType,
    FunctionType,
    GeneratorType,
    MethodType,
    MethodWrapperType,
    ModuleType,
)
from typing import Any

from dojo.meter import cost_model, operators
from dojo.meter.constant_time import parse_names
from dojo.meter.cost_model import CostRule
from dojo.meter.sizes import CONTAINERS, check_allocation, get_length, get_size, is_array
from dojo.meter.steps import CostCategory, CostReason, StepCounter, StepLimitReached, Transfer

Function = Callable[..., Any]
_NOT_INSTANCES = (ModuleType, type, type(None))
_BOUND_IN_C = frozenset({BuiltinMethodType, MethodWrapperType, type(re.compile("").match)})
_LIBRARIES = sys.stdlib_module_names | {"numpy", "sortedcontainers"}
_SCALAR_TYPES = frozenset({int, float, bool, type(None)})
_NUMBER_TYPES = (int, float)
_MAX_SHORT_INT = 2**operators.LONG_BITS
_BATCH_STEPS = 256
_OPERATORS = {
    name: getattr(operator, f"__{name}__")
    for binary in parse_names("add sub mul and or xor pow lshift truediv matmul mod")
    for name in (binary, f"i{binary}")
} | {name: getattr(operator, name) for name in operators.COMPARISONS}
_COMMON_CONTAINERS = frozenset({list, str, tuple, set, dict})
_CACHE_TYPE_NAME = "_lru_cache_wrapper"

UNPACKING = CostReason("Unpacking copies every item.", CostCategory.MATERIALIZATION, Transfer.COPY)
_NEW_LIST = operators.get_copy_reason(list)
_FIRST_KEY = CostReason("To find its first key, a dict skips every deleted entry before it.")
_TENSOR_LIST = CostReason("tolist() reads the whole tensor.")
_CACHE_KEY = CostReason("The cache hashes every item of a tuple, at each call.")


class CallWrappers:
    def __init__(self, counter: StepCounter) -> None:
        self._counter = counter
        self._charge = counter.charge_steps
        self._wrappers: dict[tuple[Any, ...], Function | None] = {}
        self._first_key_states: dict[int, tuple[tuple[int, int], object, int, int]] = {}

    def wrap_callable(self, line: int, function: Any) -> Any:
        """Return a wrapper that charges for `function` under any alias, or `function` itself."""
        kind, owner = type(function), None
        key: tuple[Any, ...] = line, function
        if kind in _BOUND_IN_C:
            if not isinstance(function.__self__, _NOT_INSTANCES):
                owner = function.__self__
                key = line, type(owner), function.__name__
        elif kind is MethodType and _is_library_callable(function.__func__):
            owner = function.__self__
            key = line, function.__func__
        elif (
            kind.__name__ == _CACHE_TYPE_NAME
            or kind is MethodType
            and _is_cached(function.__func__)
        ):
            return partial(self._call_cached, line, function)
        elif not _is_library_callable(function):
            return function
        try:
            wrapper = self._wrappers[key]
        except KeyError:
            wrapper = self._wrappers[key] = self._build_wrapper(line, function, owner)
        if wrapper is None:
            return function
        return wrapper if owner is None else MethodType(wrapper, owner)

    def apply_operator(self, line: int, name: str, left: Any, right: Any) -> Any:
        kind = type(left)
        if kind is type(right):  # the common cases first
            if kind is int:
                if (
                    name == "mul"
                    and abs(left) < _MAX_SHORT_INT > abs(right)
                    or name in ("add", "sub")
                ):
                    return _OPERATORS[name](left, right)
            elif kind in _SCALAR_TYPES or kind is str and len(left) < 2 and name != "add":
                return _OPERATORS[name](left, right)
            elif kind is list and name == "add" and (steps := len(left) + len(right)) < 2**20:
                self._charge(line, steps, _NEW_LIST)
                return left + right
        elif kind in _NUMBER_TYPES and type(right) in _NUMBER_TYPES:  # an int and a float
            return _OPERATORS[name](left, right)
        if name not in operators.COMPARISONS:
            steps, reason = operators.get_operand_cost(name, left, right)
            if reason:
                self._charge(line, steps, reason)
                return _OPERATORS[name](left, right)
        result = _OPERATORS[name](left, right)
        if kind not in _SCALAR_TYPES or type(result) not in _SCALAR_TYPES:
            steps, reason = operators.get_result_cost(name, left, right, result)
            if steps and reason:
                self._charge(line, steps, reason)
        return result

    def charge_iteration(
        self, line: int, items: Any, reason: CostReason = UNPACKING, may_stop_early: bool = False
    ) -> Any:
        """Charge for a built-in's iteration over `items`, and return the iterable to pass to it."""
        if type(items) is GeneratorType:
            return items  # it counts its own steps
        if reason.transfer and not isinstance(items, CONTAINERS):
            reason = reason._replace(transfer=None)  # the items are computed, not copied
        if type(items) in _COMMON_CONTAINERS and not may_stop_early:
            self._charge(line, len(items), reason)
        elif isinstance(items, CONTAINERS) or type(items) is range or is_array(items):
            if may_stop_early and not is_array(items):
                return self._charge_in_batches(line, items, reason)
            self._charge(line, get_length(items), reason)
            if type(items) is range and reason.category is CostCategory.MATERIALIZATION:
                check_allocation(4 * get_length(items), items)  # each number is an object too
        elif isinstance(items, Iterator):
            return self._charge_in_batches(line, items, reason)
        return items

    def charge_first_key(self, line: int, items: Any) -> Any:
        """Charge for reading the first item of `items`, and return `items`.

        A dict keeps the slots of deleted entries, and each new iterator skips the leading ones.
        """
        table = items.mapping if type(items) in cost_model.DICT_VIEWS else items
        if type(items) in (dict, *cost_model.DICT_VIEWS) and table:
            identity = id(items) if table is items else 0, sys.getsizeof(table)
            first = next(iter(table))
            old_identity, old_first, old_length, deleted_count = self._first_key_states.get(
                line, (None, None, 0, 0)
            )
            if old_identity != identity or len(table) > 2 * old_length:
                deleted_count = 0
            elif first is not old_first:
                deleted_count += len(table) < old_length
            self._first_key_states[line] = identity, first, len(table), deleted_count
            self._charge(line, deleted_count, _FIRST_KEY)
        return items

    def _call_cached(self, line: int, function: Function, /, *args: Any, **kwargs: Any) -> Any:
        steps = sum([len(argument) for argument in args if type(argument) is tuple])
        if steps > 4:
            self._charge(line, steps, _CACHE_KEY)
        return function(*args, **kwargs)

    def _list_tensor(self, line: int, tensor: Any) -> Any:
        self._charge(line, tensor.numel(), _TENSOR_LIST)
        return tensor.tolist()

    def _charge_in_batches(
        self, line: int, items: Iterable[Any], reason: CostReason, steps_per_item: int = 1
    ) -> Iterator[Any]:
        steps = 0
        try:
            for item in items:
                steps += steps_per_item
                if steps >= _BATCH_STEPS:
                    batch, steps = steps, 0
                    self._charge(line, batch, reason, max(1, steps_per_item // 2))
                yield item
        finally:
            with suppress(StepLimitReached):  # the next check raises it again
                self._charge(line, steps, reason, max(1, steps_per_item // 2))

    def _charge_each_item(
        self, line: int, items: Iterable[Any], reason: CostReason, item_cost: Callable[[Any], int]
    ) -> Iterator[Any]:
        for item in items:
            self._charge(line, item_cost(item), reason)
            yield item

    def _build_wrapper(self, line: int, function: Any, owner: Any) -> Function | None:
        if _is_from_torch(function, owner):  # `tensors.py` prices all that reach the dispatcher
            return partial(self._list_tensor, line) if function.__name__ == "tolist" else None
        if type(function) is MethodType:
            function = function.__func__
        elif owner is not None:
            base = next((b for b in type(owner).__mro__ if function.__name__ in vars(b)), None)
            function = vars(base)[function.__name__] if base else None
        name = _get_qualified_name(function, is_method=owner is not None)
        if operator_wrapper := self._build_operator_wrapper(line, name, function):
            return operator_wrapper
        rule = cost_model.find_cost_rule(name)
        if rule.is_lower_bound if rule else not cost_model.is_constant_time(name):
            self._counter.unmodeled_calls[name] = line
        if rule is None:
            return None
        reason = CostReason(
            f"{name}() {rule.description}.", rule.category, rule.transfer, rule.item_bytes
        )
        inspects_arguments = (
            rule.iterates.stop != 0
            or rule.callback_index is not None
            or rule.allocation_size
            or rule.upfront_cost
        )
        if inspects_arguments or rule.result_bits or name in _SPECIAL_CASES:
            function = self._wrap_arguments(line, name, rule, reason, function)
        charge, cost, called_builtins = self._charge, rule.cost, self._counter.called_builtins
        item_length, keywords = rule.item_length, rule.keywords
        is_search = name.endswith((".index", ".remove")) and not rule.upfront_cost

        def wrapper(*args: Any, **kwargs: Any) -> Any:
            called_builtins[name] = line
            if "key" in kwargs and name not in cost_model.KEY_IS_DATA:
                kwargs["key"] = self.wrap_callable(line, kwargs["key"])
            try:
                result = function(*args, **kwargs)
            except ValueError:
                if is_search:
                    charge(line, get_size(args[0]), reason)
                raise
            if item_length:
                return self._charge_in_batches(line, result, reason, item_length(*args, **kwargs))
            if rule.item_cost:
                return self._charge_each_item(line, result, reason, rule.item_cost)
            if keywords:
                args += tuple(map(kwargs.get, keywords))
            try:
                steps = cost(result, *args) if cost else 0
            except TypeError:  # an argument was passed by keyword, so the work is not counted
                return result
            if steps:
                charge(line, steps, reason)
            return result

        return wrapper

    def _build_operator_wrapper(self, line: int, name: str, function: Function) -> Function | None:
        """`operator.or_` and `set.__or__` cost what `|` does."""
        owner, _, operator_name = name.rpartition(".")
        if owner != "operator" and not operator_name.startswith("__"):
            return None
        operator_name = operator_name.strip("_").replace("concat", "add")
        if operator_name not in _OPERATORS:
            return None
        if owner == "operator":
            return partial(self.apply_operator, line, operator_name)
        if operator_name in operators.COMPARISONS:
            return None

        def wrapper(left: Any, right: Any, *rest: Any) -> Any:
            steps, reason = operators.get_operand_cost(operator_name, left, right)
            if reason:
                self._charge(line, steps, reason)
            return function(left, right, *rest)  # not the operator, which a subclass may override

        return wrapper

    def _wrap_arguments(
        self, line: int, name: str, rule: CostRule, reason: CostReason, function: Function
    ) -> Function:
        """Check the allocation of `function`, and meter its iterable and callback arguments."""
        handle_call = _SPECIAL_CASES.get(name)
        allocation_size, upfront_cost, callback_index, iterates = (
            rule.allocation_size,
            rule.upfront_cost,
            rule.callback_index,
            rule.iterates,
        )

        def call_function(*args: Any, **kwargs: Any) -> Any:
            if (
                handle_call
                and (result := handle_call(self, line, args, kwargs)) is not _NOT_HANDLED
            ):
                return result
            arguments = list(args)
            if allocation_size and (items := allocation_size(*args)):
                check_allocation(items, b"" if name.startswith(("byte", "str")) else None)
            try:
                if rule.result_bits:
                    # The largest multiplication has factors of a fraction of the result's length.
                    steps, product_reason = operators.get_multiplication_cost(
                        rule.result_bits(*args) // 4
                    )
                    if product_reason:
                        self._charge(line, steps, product_reason)
                if upfront_cost:
                    self._charge(line, upfront_cost(*args), reason)
            except TypeError, ValueError:  # faster than `suppress`
                pass  # the call itself reports invalid arguments
            for index in range(len(arguments))[iterates]:
                arguments[index] = self.charge_iteration(
                    line, arguments[index], reason, rule.may_stop_early
                )
            if callback_index is not None and callback_index < len(arguments):
                arguments[callback_index] = self.wrap_callable(line, arguments[callback_index])
            return function(*arguments, **kwargs)

        return call_function


# The cost of these built-ins depends on the form of the call.
_NOT_HANDLED = object()
_Arguments = tuple[Any, ...]


def _build_min_max_handler(function: Function) -> Function:
    def handle_call(hooks: CallWrappers, line: int, args: _Arguments, kwargs: Any) -> Any:
        return function(*args, **kwargs) if len(args) > 1 else _NOT_HANDLED

    return handle_call


def _build_identity_handler(kind: type) -> Function:
    def handle_call(hooks: CallWrappers, line: int, args: _Arguments, kwargs: Any) -> Any:
        return args[0] if len(args) == 1 and type(args[0]) is kind and not kwargs else _NOT_HANDLED

    return handle_call


def _handle_sum(hooks: CallWrappers, line: int, args: _Arguments, kwargs: Any) -> Any:
    start = kwargs.get("start", args[-1] if len(args) == 2 else 0)
    if args and isinstance(start, CONTAINERS) and not isinstance(start, str | bytes | bytearray):
        return reduce(partial(hooks.apply_operator, line, "add"), args[0], start)
    return _NOT_HANDLED


def _handle_pow(hooks: CallWrappers, line: int, args: _Arguments, kwargs: Any) -> Any:
    if len(args) + len(kwargs) == 3:
        hooks._counter.called_builtins["pow(base, exp, mod)"] = line
    return (
        hooks.apply_operator(line, "pow", *args) if len(args) == 2 and not kwargs else _NOT_HANDLED
    )


def _handle_iter(hooks: CallWrappers, line: int, args: _Arguments, kwargs: Any) -> Any:
    if len(args) == 1:
        hooks.charge_first_key(line, args[0])
    return _NOT_HANDLED


_SPECIAL_CASES: dict[str, Function] = {
    "min": _build_min_max_handler(min),
    "max": _build_min_max_handler(max),
    "sum": _handle_sum,
    "pow": _handle_pow,
    "iter": _handle_iter,
    "tuple": _build_identity_handler(tuple),
    "frozenset": _build_identity_handler(frozenset),
    "frozendict": _build_identity_handler(frozendict),
}


def _is_cached(function: Any) -> bool:
    return type(function).__name__ == _CACHE_TYPE_NAME


def _is_from_torch(function: Any, owner: Any) -> bool:
    if owner is None:
        return str(getattr(function, "__module__", "")).partition(".")[0] == "torch"
    return any(base.__module__.partition(".")[0] == "torch" for base in type(owner).__mro__)


def _is_library_callable(function: Any) -> bool:
    kind = type(function)
    if kind is FunctionType or isinstance(function, type):
        return _is_library_module(str(function.__module__))
    # Inspect only the type: an attribute lookup on the object could run the learner's code.
    is_built_in = kind.__module__ in ("builtins", "numpy", "operator")
    return is_built_in and kind is not MethodType and callable(function)


@cache
def _is_library_module(name: str) -> bool:
    return name.lstrip("_").partition(".")[0] in _LIBRARIES


def _get_qualified_name(function: Any, is_method: bool) -> str:
    """The key of `function` in `COST_RULES`."""
    if not is_method and (declared_name := cost_model.find_declared_name(function)):
        return declared_name
    if type(function).__name__ == "ufunc":
        return f"numpy.{function.__name__}"
    module = (getattr(function, "__module__", None) or "builtins").lstrip("_")
    name: str = getattr(function, "__qualname__", type(function).__name__)
    is_method = is_method or "." in name and "<locals>" not in name and "numpy" not in module
    if is_method or module == "builtins" or module.startswith("sortedcontainers"):
        return name
    return f"{module.removesuffix('._linalg')}.{name}"
