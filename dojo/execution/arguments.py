"""Name the arguments of a call, and the values inside them, as the statement does."""

from collections.abc import Iterator
from inspect import signature
from typing import Any

from dojo.content.catalog import Kata
from dojo.values.calls import Calls


def name_arguments(kata: Kata, calls: Calls) -> dict[str, Any]:
    """Return the last call's arguments by parameter, or none if they fit no signature."""
    call, is_method = calls[-1], len(calls) > 1
    try:
        function = getattr(kata.import_solution(), calls[0].name)
        function = getattr(function, call.name) if is_method else function
        receiver = [None] if is_method else []
        bound = signature(function).bind(*receiver, *call.args, **call.kwargs)
    except AttributeError, TypeError:
        return {}
    return bound.arguments


def iterate_leaves(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    """Yield what nested lists, tuples and dicts hold, under names such as `weights['Q']`."""
    if isinstance(value, dict | list | tuple):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from iterate_leaves(f"{name}[{key!r}]", item)
    else:
        yield name, value
