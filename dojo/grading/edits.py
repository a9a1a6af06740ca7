"""Generate the small source edits that fix common bugs, ranked by likelihood."""

import ast
import copy
import re
from ast import unparse
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from types import UnionType
from typing import Any

from dojo.content.definitions import Function
from dojo.execution.source import Source
from dojo.grading import array_edits

VERY_COMMON, COMMON, UNCOMMON, RARE = range(4)

type OperatorTable = Mapping[type[ast.AST], Sequence[type[ast.AST]]]
type _Replacement = tuple[int, str]  # the rank and the new text

_OPERATORS: OperatorTable = {  # the most likely replacement first
    ast.Lt: (ast.LtE, ast.Gt, ast.GtE, ast.NotEq),
    ast.LtE: (ast.Lt, ast.GtE, ast.Gt, ast.Eq),
    ast.Gt: (ast.GtE, ast.Lt, ast.LtE, ast.NotEq),
    ast.GtE: (ast.Gt, ast.LtE, ast.Lt, ast.Eq),
    ast.Eq: (ast.NotEq, ast.LtE, ast.GtE, ast.Is),
    ast.NotEq: (ast.Eq, ast.Lt, ast.Gt, ast.IsNot),
    ast.Is: (ast.Eq, ast.IsNot),
    ast.IsNot: (ast.NotEq, ast.Is),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
    ast.Add: (ast.Sub, ast.Mult),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add, ast.Div, ast.MatMult, ast.Pow),
    ast.Div: (ast.FloorDiv, ast.Mult),
    ast.FloorDiv: (ast.Div, ast.Mod),
    ast.Mod: (ast.FloorDiv,),
    ast.MatMult: (ast.Mult,),
    ast.BitAnd: (ast.BitOr, ast.BitXor),
    ast.BitOr: (ast.BitAnd, ast.BitXor),
    ast.BitXor: (ast.BitOr, ast.BitAnd),
    ast.LShift: (ast.RShift,),
    ast.RShift: (ast.LShift,),
}
_CONFUSED_GROUPS = (
    "min max, any all, argmin argmax, minimum maximum, floor ceil, sum mean, std var, pop popleft, "
    "append appendleft extend, left right, keys values, list set sorted, bisect_left bisect_right, "
    "isalpha isalnum isdigit, strip lstrip, nlargest nsmallest, zeros ones, remove discard, "
    "find rfind, int round"
)
_NAMES = {name: group.split() for group in _CONFUSED_GROUPS.split(",") for name in group.split()}
_EXTRA_ARGUMENTS = {"pop": ["0"], "sort": ["reverse=True"], "sorted": ["reverse=True"]}
_Compound = ast.BinOp | ast.BoolOp | ast.Compare | ast.UnaryOp
_Block = ast.If | ast.For | ast.While


@dataclass(frozen=True)
class Edit:
    rank: int
    line: int  # the faulty one
    text: str  # the whole edited file


def generate_edits(source: Source, lines: set[int]) -> list[Edit]:
    """Return the distinct edits of the statements on `lines`, by ascending rank."""
    edits_by_text: dict[str, Edit] = {}
    for edit in sorted(_Editor(source).edit_lines(lines), key=lambda edit: edit.rank):
        edits_by_text.setdefault(edit.text, edit)
    edits_by_text.pop(source.text, None)
    return list(edits_by_text.values())


def generate_mutations(
    node: ast.AST, operators: OperatorTable, names: Mapping[str, Sequence[str]]
) -> Iterator[tuple[int, str, Any]]:
    """Yield (rank, field, new value) for each change of the node's operator, constant or name."""
    match node:
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op):
            yield from ((COMMON, "op", other()) for other in operators.get(type(op), ()))
        case ast.Compare(ops=ops):
            for index, relation in enumerate(ops):
                for preference, other in enumerate(operators.get(type(relation), ())):
                    rank = COMMON if preference < 2 else UNCOMMON
                    yield rank, "ops", [*ops[:index], other(), *ops[index + 1 :]]
        case ast.Constant(bool(value)):
            yield COMMON, "value", not value
        case ast.Constant(int(value) | float(value)):
            yield COMMON, "value", value + 1
        case ast.Name(name):
            yield from ((COMMON, "id", other) for other in names.get(name, ()))


class _Editor:
    """Edits the text and not the tree, to preserve formatting and comments."""

    def __init__(self, source: Source) -> None:
        self._lines = source.text.removesuffix("\n").encode().split(b"\n")
        self._uses_arrays = "numpy" in source.text or "torch" in source.text
        nodes = list(ast.walk(source.tree))
        self._parents = {child: node for node in nodes for child in ast.iter_child_nodes(node)}
        stored = (n for n in nodes if type(n) is ast.Attribute and type(n.ctx) is ast.Store)
        self._attributes = sorted({node.attr for node in stored})

    def edit_lines(self, lines: set[int]) -> Iterator[Edit]:
        for node in self._parents:
            if not isinstance(node, ast.stmt | ast.expr) or not self._is_editable(node, lines):
                continue
            mutations = generate_mutations(node, _OPERATORS, _NAMES)
            replacements = [(r, unparse(copy.replace(node, **{k: v}))) for r, k, v in mutations]
            replacements += self._rewrite_array_code(node)
            if isinstance(node, ast.stmt):
                replacements += [*self._rewrite_statement(node), (RARE, "pass")]
            else:
                replacements += [*self._rewrite_expression(node), *self._wrap_expression(node)]
                replacements = [(r, self._parenthesize(node, text)) for r, text in replacements]
            yield from (Edit(r, node.lineno, self._replace(node, text)) for r, text in replacements)
            if isinstance(node, ast.stmt):
                yield from self._move_statement(node)

    def _rewrite_statement(self, node: ast.stmt) -> list[_Replacement]:
        lines = self._lines[node.lineno - 1 : node.end_lineno]
        lines[-1] = lines[-1][: node.end_col_offset]
        text = b"\n".join(lines)[node.col_offset :].decode()
        match node:
            case ast.If() if text.startswith("elif"):
                return [(COMMON, text.removeprefix("el"))]
            case ast.If():
                return [(COMMON, text.replace("if", "while", 1)), (COMMON, f"el{text}")]
            case ast.While():
                return [(COMMON, text.replace("while", "if", 1))]
            case ast.Break() | ast.Continue():
                return [(COMMON, "break"), (COMMON, "continue")]
            case ast.Return():
                return [(UNCOMMON, "continue"), (UNCOMMON, "break")]
            case ast.Expr(ast.Call()):
                return [(UNCOMMON, f"return {text}")]
            case ast.AugAssign(target, _, value):
                return [(COMMON, f"{unparse(target)} = {unparse(value)}")]
            case ast.Assign([ast.Name() | ast.Attribute() | ast.Subscript() as target], value):
                forms = ("{0} += {1}", "{0} = max({0}, {1})", "{0} = min({0}, {1})", "{0} |= {1}")
                sides = unparse(target), unparse(value)
                return [(COMMON, form.format(*sides)) for form in (*forms, "{0}[:] = {1}")]
        return []

    def _move_statement(self, node: ast.stmt) -> Iterator[Edit]:
        """Dedent it, indent it into the preceding block, or swap it with the next statement."""
        parent = self._parents[node]
        blocks = (getattr(parent, name, []) for name in ("body", "orelse"))
        block = next((block for block in blocks if node in block), [node])
        index, start, end = block.index(node), node.lineno - 1, node.end_lineno or 0
        if self._lines[start][: node.col_offset].strip():
            return  # it shares its line
        new_siblings: list[ast.stmt] = []
        if index and index == len(block) - 1 and isinstance(parent, _Block):
            new_siblings.append(parent)
        if index and isinstance(previous := block[index - 1], _Block):
            new_siblings.append((previous.orelse or previous.body)[-1])
        for sibling in new_siblings:
            indent = self._lines[sibling.lineno - 1][: sibling.col_offset]
            moved = [indent + line[node.col_offset :] for line in self._lines[start:end]]
            yield Edit(COMMON, node.lineno, self._splice(start, end, moved))
        if index + 1 < len(block):
            stop = block[index + 1].end_lineno or 0
            swapped = self._lines[end:stop] + self._lines[start:end]
            yield Edit(UNCOMMON, node.lineno, self._splice(start, stop, swapped))

    def _rewrite_expression(self, node: ast.expr) -> Iterator[_Replacement]:
        parent = self._parents[node]
        match node:
            case ast.BinOp(left, op, right):
                yield from [(COMMON, unparse(left)), (UNCOMMON, unparse(right))]
                yield UNCOMMON, unparse(ast.BinOp(right, op, left))
                if isinstance(op, ast.FloorDiv):
                    a, b = _format_operand(left), _format_operand(right)
                    yield from [(COMMON, f"int({a} / {b})"), (UNCOMMON, f"({a} + 1) // {b}")]
                if isinstance(op, ast.Mult) and isinstance(left, ast.List) and len(left.elts) == 1:
                    yield COMMON, f"[{unparse(left.elts[0])} for _ in range({unparse(right)})]"
            case ast.BoolOp(op, values):
                yield UNCOMMON, unparse(ast.BoolOp(op, values[::-1]))
                for value in values:
                    yield UNCOMMON, unparse(ast.BoolOp(op, [v for v in values if v is not value]))
            case ast.UnaryOp(op, operand):
                yield COMMON, unparse(operand)
                if isinstance(op, ast.Not):
                    yield COMMON, f"{_format_operand(operand)} is None"
            case ast.IfExp(test, body, orelse):
                yield COMMON, unparse(ast.IfExp(test, orelse, body))
            case ast.Constant(int(value) | float(value)) if type(value) is not bool:
                yield COMMON, str(value - 1)
                if not isinstance(parent, ast.Subscript | ast.Slice | ast.BinOp):
                    yield from [(COMMON, "float('inf')"), (COMMON, "float('-inf')")]
                yield from ((UNCOMMON, text) for text in ("0", "-1", "None"))
            case ast.Constant(None):
                yield from ((UNCOMMON, text) for text in ("0", "-1", "[]", "''", "True", "False"))
            case ast.Name() if not (isinstance(parent, ast.Call) and parent.func is node):
                yield from ((UNCOMMON, other) for other in self._find_other_variables(node))
            case ast.Attribute(value, name):
                receiver = _format_operand(value)
                yield from ((COMMON, f"{receiver}.{other}") for other in _NAMES.get(name, ()))
                if name in self._attributes:
                    yield from ((UNCOMMON, f"{receiver}.{other}") for other in self._attributes)
                yield UNCOMMON, unparse(value)
            case ast.Call():
                yield from _rewrite_call(node)
            case ast.Tuple(items) | ast.List(items) if len(items) == 2:
                yield COMMON, unparse(type(node)(items[::-1], ast.Load()))
            case ast.Subscript(value, ast.Slice()):
                yield UNCOMMON, unparse(value)

    def _wrap_expression(self, node: ast.expr) -> Iterator[_Replacement]:
        """Apply an operation that is often missing in the context where `node` is read."""
        if not isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
            return
        text, operand, parent = unparse(node), _format_operand(node), self._parents[node]
        is_primary = isinstance(node, ast.Name | ast.Attribute | ast.Subscript | ast.Call)
        is_argument = isinstance(parent, ast.Call) and node in parent.args
        is_stored = getattr(parent, "value", None) is node and isinstance(parent, ast.stmt)
        is_index = getattr(parent, "slice", None) is node or isinstance(parent, ast.Slice)
        if getattr(parent, "test", None) is node or isinstance(parent, ast.BoolOp):
            yield UNCOMMON, f"not {operand}"
            if is_primary:
                yield from [(COMMON, f"{operand} is not None"), (UNCOMMON, f"{operand} > 0")]
        elif not is_primary and not isinstance(node, ast.BinOp) or isinstance(parent, ast.Expr):
            return
        if getattr(parent, "iter", None) is node:
            forms = ("sorted({})", "reversed({})", "list({})", "set({})", "{}[1:]")
            yield from ((UNCOMMON, form.format(text)) for form in forms)
        elif is_index or is_argument or is_stored or isinstance(parent, ast.Compare | ast.Tuple):
            is_bound = isinstance(parent, ast.Call) and unparse(parent.func) == "range"
            is_pointer = isinstance(parent, ast.Assign) and isinstance(node, ast.Name)  # lo = mid
            rank = COMMON if is_index or is_bound or is_pointer else UNCOMMON
            yield from [(rank, f"{text} + 1"), (rank, f"{text} - 1")]
        if is_argument or is_stored:
            if isinstance(node, ast.Name | ast.Attribute):
                yield COMMON, f"{operand}.copy()"
            forms = ("abs({})", "-({})", "max({}, 0)", "sorted({})", "({})[::-1]")
            yield from ((UNCOMMON, form.format(text)) for form in forms)

    def _rewrite_array_code(self, node: ast.stmt | ast.expr) -> Iterator[_Replacement]:
        if self._uses_arrays:
            parent, variables = self._parents[node], self._list_variables(node)
            # It outranks a copy on an earlier line, which fixes the same bug.
            yield from ((VERY_COMMON, text) for text in array_edits.fix_in_place_update(node))
            yield from ((COMMON, t) for t in array_edits.fix_common_bugs(node, parent, variables))
            yield from ((UNCOMMON, text) for text in array_edits.fix_uncommon_bugs(node, parent))

    def _find_other_variables(self, node: ast.Name) -> list[str]:
        names = self._list_variables(node)
        return names if node.id in names else []

    def _list_variables(self, node: ast.AST) -> list[str]:
        return _list_function_variables(self._find_ancestors(node, Function)[-1])

    def _is_editable(self, node: ast.stmt | ast.expr, lines: set[int]) -> bool:
        """Whether `node` is executable code of a function, in a statement on one of `lines`."""
        path = [node, *self._find_ancestors(node, ast.AST)]
        statement = next(each for each in path if isinstance(each, ast.stmt))
        return (
            statement.lineno in lines
            and bool(self._find_ancestors(statement, Function))
            and not isinstance(statement, Function | ast.ClassDef)
            and getattr(statement, "annotation", None) not in path
            and not self._find_ancestors(node, ast.JoinedStr)
        )

    def _find_ancestors(self, node: ast.AST, node_type: type | UnionType) -> list[Any]:
        """Return those of `node_type`, innermost first."""
        ancestors = []
        while node in self._parents:
            ancestors.append(node := self._parents[node])
        return [each for each in ancestors if isinstance(each, node_type)]

    def _parenthesize(self, node: ast.expr, text: str) -> str:
        parent = self._parents[node]
        if isinstance(parent, ast.Compare | ast.BoolOp):
            return f"({text})" if re.search(" (or|and|if) ", text) else text
        is_operand = isinstance(parent, _Compound | ast.Attribute | ast.Subscript)
        is_index = getattr(parent, "slice", None) is node
        return f"({text})" if is_operand and not is_index and _has_operator(text) else text

    def _replace(self, node: ast.stmt | ast.expr, text: str) -> str:
        start, end = node.lineno - 1, node.end_lineno or 0
        prefix = self._lines[start][: node.col_offset]
        suffix = self._lines[end - 1][node.end_col_offset :]
        return self._splice(start, end, [prefix + text.encode() + suffix])

    def _splice(self, start: int, end: int, lines: list[bytes]) -> str:
        return b"\n".join([*self._lines[:start], *lines, *self._lines[end:], b""]).decode()


@cache
def _list_function_variables(function: ast.AST) -> list[str]:
    nodes = list(ast.walk(function))
    names = {n.arg for n in nodes if isinstance(n, ast.arg) and n.arg != "self"}
    names |= {n.id for n in nodes if type(n) is ast.Name and type(n.ctx) is ast.Store}
    return sorted(names)


def _rewrite_call(call: ast.Call) -> Iterator[_Replacement]:
    function, args, keywords = call.func, call.args, call.keywords

    def format_call(args: list[ast.expr], *extra: str) -> str:
        parts = [*map(unparse, args), *map(unparse, keywords), *extra]
        return f"{_format_operand(function)}({', '.join(parts)})"

    name = getattr(function, "attr", None) or getattr(function, "id", "")
    for i in range(len(args) - 1):
        yield UNCOMMON, format_call([*args[:i], args[i + 1], args[i], *args[i + 2 :]])
    yield from ((UNCOMMON, unparse(arg)) for arg in args[:2])
    yield from ((UNCOMMON, format_call([a for a in args if a is not arg])) for arg in args)
    for keyword in keywords:
        yield UNCOMMON, unparse(ast.Call(function, args, [k for k in keywords if k is not keyword]))
    if name == "range" and len(args) == 1:
        yield COMMON, format_call([ast.Constant(1), *args])
    for extra in _EXTRA_ARGUMENTS.get(name, ()):
        yield COMMON, format_call(args, extra)


def _has_operator(text: str) -> bool:
    """Whether the expression `text` has a space outside all brackets."""
    depths = accumulate((character in "([{") - (character in ")]}") for character in text)
    return any(character == " " and not depth for character, depth in zip(text, depths))


def _format_operand(node: ast.expr) -> str:
    is_compound = isinstance(node, _Compound | ast.IfExp | ast.NamedExpr)
    return f"({unparse(node)})" if is_compound else unparse(node)
