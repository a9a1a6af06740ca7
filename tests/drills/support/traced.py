"""Numbers that log the operations applied to them, for katas that forbid an operator."""

import sys
from contextlib import suppress
from inspect import currentframe
from traceback import walk_stack
from typing import NamedTuple

from dojo.drill import ATTEMPT_MODULE_NAME

ARITHMETIC = ["add", "sub", "mul", "floordiv", "truediv", "mod", "divmod", "pow"]
BINARY = [*ARITHMETIC, "and", "or", "xor", "lshift", "rshift"]
UNARY = ["neg", "pos", "abs", "invert"]


class TracedInt(int):
    """An argument, or an integer computed from one."""

    def __new__(cls, value, log):
        number = super().__new__(cls, value)
        number.log = log
        return number


class Operation(NamedTuple):
    name: str
    left: int
    right: int
    line: int | None


def trace_operations(function, *numbers):
    """Return the binary operations that `function` applies to `numbers` and derived values."""
    log = []
    function(*(TracedInt(number, log) for number in numbers))
    return log


def trace_int_conversions(function, *args):
    """Return the (text, line) of each string that the attempt's `function` passes to `int`."""
    log = []

    class IntMetaclass(type):
        def __call__(cls, *values, **options):
            if values and isinstance(values[0], str):
                log.append((values[0], _find_attempt_line()))
            return int(*values, **options)

        def __instancecheck__(cls, value):
            return isinstance(value, int)

    module_globals = vars(sys.modules[ATTEMPT_MODULE_NAME])
    aliases = [name for name, value in module_globals.items() if value is int]
    module_globals |= dict.fromkeys(["int", *aliases], IntMetaclass("int", (int,), {}))
    with suppress(Exception):  # `type(x) is int` is False here; other tests check the result
        function(*args)
    return log


def _find_attempt_line():
    stack = walk_stack(currentframe())
    return next((line for frame, line in stack if _is_attempt_frame(frame)), None)


def _is_attempt_frame(frame):
    return frame.f_globals.get("__name__") == ATTEMPT_MODULE_NAME


def _make_traced_method(name, reflected=False):
    int_method = getattr(int, f"__r{name}__" if reflected else f"__{name}__")

    def method(self, *others):
        result = int_method(self, *others)
        if others:
            left, right = (others[0], self) if reflected else (self, others[0])
            self.log.append(Operation(name, left, right, _find_attempt_line()))
        return TracedInt(result, self.log) if type(result) is int else result

    return method


for _name in BINARY + UNARY:
    setattr(TracedInt, f"__{_name}__", _make_traced_method(_name))
for _name in BINARY:
    setattr(TracedInt, f"__r{_name}__", _make_traced_method(_name, reflected=True))
