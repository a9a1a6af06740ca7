"""Extract the literals and access patterns in a source file, which suggest inputs to try."""

import ast
import operator
import re
from collections.abc import Callable
from dataclasses import dataclass

from dojo.content import definitions

INT32_MAX = 2**31 - 1
_MAX_LITERAL_COUNT = 8  # of each type
_MIN_LARGE_CONSTANT = 200
_NON_DATA_STRING = re.compile(r"-?inf(inity)?|__\w+__|\w*Node\]?", re.IGNORECASE)
_OPERATORS: dict[type[ast.operator], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Pow: lambda base, exponent: base ** min(exponent, 64),
    ast.LShift: lambda value, shift: value << min(shift, 64),
}


@dataclass(frozen=True)
class SourceFeatures:
    numbers: tuple[int, ...]  # small operands of comparisons
    strings: tuple[str, ...]  # short literals: brackets, operators, the cells of a grid
    attributes: frozenset[str]  # such as `neighbors`, which identifies the kind of `Node`
    grids: frozenset[str]  # the names that are used as in `a[i][j]` or `len(a[0])`
    indexes_columns: bool  # as in `row[1]`

    @classmethod
    def from_tree(cls, tree: ast.Module) -> SourceFeatures:
        docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        operands: list[int | str | None] = []
        strings: list[str] = []
        attributes, grids, indexes_columns = set(), set(), False
        for node in ast.walk(tree):
            match node:
                case ast.Subscript(ast.Subscript(ast.Name(name)), ast.Name() | ast.BinOp()):
                    grids.add(name)
                case ast.Call(ast.Name("len"), [ast.Subscript(ast.Name(name))]):
                    grids.add(name)
                case ast.Subscript(slice=ast.Constant(1 | 2)):
                    indexes_columns = True
                case ast.Attribute(attr=name):
                    attributes.add(name)
                case ast.Compare(left, _, comparators):
                    operands += map(_get_literal, (left, *comparators))
                case ast.Constant(str(text)) if node not in docstrings and 0 < len(text) <= 12:
                    if not _NON_DATA_STRING.fullmatch(text):
                        strings += [text] if len(text) <= 2 else [text, *text]
        numbers = [x for x in dict.fromkeys(operands) if type(x) is int and 0 < abs(x) <= 100]
        characters_first = sorted(dict.fromkeys(strings), key=lambda text: len(text) > 1)
        return cls(
            tuple(numbers[:_MAX_LITERAL_COUNT]),
            tuple(characters_first[:_MAX_LITERAL_COUNT]),
            frozenset(attributes),
            frozenset(grids),
            indexes_columns,
        )


def find_sentinels(tree: ast.Module) -> list[int | str]:
    """Return literals that may collide with the data, such as -1 for "absent" or a separator."""

    def is_sentinel(literal: int | str) -> bool:
        if isinstance(literal, str):
            return 0 < len(literal) <= 4
        return literal not in (0, 1, 2) and abs(literal) <= INT32_MAX

    literals = dict.fromkeys(map(_get_literal, ast.walk(tree)))
    return [x for x in literals if x is not None and is_sentinel(x)][:_MAX_LITERAL_COUNT]


def find_large_constants(tree: ast.Module) -> list[int]:
    """Return magnitudes in descending order, folding `10**4 + 1` and skipping a main guard."""
    constants = set()
    queue: list[ast.AST] = [node for node in tree.body if not definitions.is_main_guard(node)]
    for node in queue:
        if (value := _fold_constant(node)) is None:
            queue += ast.iter_child_nodes(node)
        elif value >= _MIN_LARGE_CONSTANT:
            constants.add(value)
    return sorted(constants, reverse=True)


def _get_literal(node: ast.AST) -> int | str | None:
    match node:
        case ast.Constant(str(text)):
            return text
        case ast.Constant(int(number)):
            return int(number)
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
            return -number
    return None


def _fold_constant(node: ast.AST, depth: int = 0) -> int | None:
    match node:
        case ast.Constant(int() | float() as number) if number < 2**64:
            return int(number)
        case ast.BinOp(left, op, right) if type(op) in _OPERATORS and depth < 3:
            first, second = _fold_constant(left, depth + 1), _fold_constant(right, depth + 1)
            if first is not None and second is not None:
                return abs(_OPERATORS[type(op)](first, second))
    return None
