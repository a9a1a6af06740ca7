"""LeetCode's implicit globals, so that an answer written there runs here."""

import ast
import builtins
from collections.abc import Mapping
from importlib import import_module
from typing import Any, NamedTuple

from dojo.values.nodes import NODE_CLASSES

LIBRARIES = ("sortedcontainers",)
# Each is imported both by name and with `*`. On a name collision the earlier one wins.
MODULES = (
    *("typing", "collections", "heapq", "bisect", "itertools", "functools", "math", "operator"),
    *("string", "re", "copy", "random", "sys", "json", "statistics", "datetime", "io", *LIBRARIES),
)
_NOT_FROM_TYPING = ("Counter", "OrderedDict", "ChainMap")


class Interval(NamedTuple):
    """As NeetCode and LintCode pass a meeting."""

    start: int
    end: int


class _RandomPointerNode:
    """LeetCode has named the first parameter both `x` and `val`."""

    def __init__(
        self, x: Any = 0, next: Any = None, random: Any = None, *, val: Any = None
    ) -> None:
        self.val, self.next, self.random = x if val is None else val, next, random


def get_implicit_globals(
    tree: ast.Module, given_classes: Mapping[str, type] = {}
) -> dict[str, Any]:
    """Return those that `tree` references, and the node classes.

    LeetCode has several classes named `Node`. The one in `given_classes` tells which is meant.
    """
    # Subclasses, since answers add a `__lt__` to them.
    names: dict[str, Any] = {name: type(name, (base,), {}) for name, base in NODE_CLASSES.items()}
    if hasattr(given_classes.get("Node"), "random"):
        names["Node"] = type("Node", (_RandomPointerNode,), {})
    names["Interval"] = Interval
    for name, module_name in _find_providers(tree).items():
        module = import_module(module_name)
        names[name] = module if name == module_name else getattr(module, name)
    return names


def render_implicit_imports(tree: ast.Module) -> list[str]:
    """Return the imports that `tree` needs outside LeetCode."""
    bound = {
        node.id
        for node in ast.walk(tree)
        if isinstance(node, ast.Name) and type(node.ctx) is ast.Store
    }
    bound |= {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    bound |= {getattr(node, "name", "") for node in ast.walk(tree)}
    return sorted(
        f"import {name}" if name == module else f"from {module} import {name}"
        for name, module in _find_providers(tree).items()
        if name not in bound
    )


def _find_providers(tree: ast.Module) -> dict[str, str]:
    """Map each implicit name that `tree` references to its module. A module maps to itself."""
    referenced = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    modules = {name: import_module(name) for name in MODULES}
    providers = {}
    for name in referenced - vars(builtins).keys() - {*NODE_CLASSES, "Interval"}:
        candidates = ("collections",) if name in _NOT_FROM_TYPING else MODULES
        exporters = (
            m for m in candidates if name in getattr(modules[m], "__all__", vars(modules[m]))
        )
        if provider := name if name in modules else next(exporters, None):
            providers[name] = provider
    return providers
