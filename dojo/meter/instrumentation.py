"""Instrument a program to count its steps, preserving its behavior and its line numbers.

An operation that may not be O(1) calls a method of `Hooks`. Most operands are numbers, so a type
check guards the call: `a + b if type(a) is type(b) in numbers else hook(…)`.
"""

import ast
import builtins
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any, cast

from dojo.meter.block_counters import (
    LOAD,
    STORE,
    BlockCounter,
    build_hook_call,
    copy_location,
    get_hook_name,
    load_hook,
)
from dojo.meter.cost_model import COST_RULES, FREE_METHODS, METERED_ATTRIBUTES
from dojo.meter.steps import BlockLayout

_OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.BitOr: "or",
    ast.BitAnd: "and",
    ast.BitXor: "xor",
    ast.Eq: "eq",
    ast.NotEq: "ne",
    ast.Lt: "lt",
    ast.LtE: "le",
    ast.Gt: "gt",
    ast.GtE: "ge",
    ast.Mult: "mul",
    ast.Pow: "pow",
    ast.LShift: "lshift",
}
_ARRAY_OPERATORS = {ast.Div: "truediv", ast.MatMult: "matmul", ast.Mod: "mod"}
_GROWING_OPERATORS = {"mul", "pow", "lshift"}  # their results can be huge integers
_FREE_BUILTINS = set(vars(builtins)) - set(COST_RULES)
_FULL_READERS = {"int", "float", "hash", "eval", "exec", "compile"}
_LOCALS_INSPECTORS = {"locals", "vars", "dir"}
_METERED_CLASSES = {"SortedList", "SortedKeyList", "SortedSet", "SortedDict", "PriorityQueue"}
_METERED_CLASSES |= {"ChainMap"}
_MAX_HOOK_DEPTH = 60  # each hook deepens the tree, and the compiler limits its depth
_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


def instrument_tree(tree: ast.Module) -> BlockLayout:
    """Change `tree` in place to increment `StepCounter.hits` and call the methods of `Hooks`."""
    instrumenter = _Instrumenter(tree)
    instrumenter.visit(tree)
    return instrumenter.layout


class _Instrumenter(BlockCounter):
    def __init__(self, tree: ast.Module) -> None:
        super().__init__()
        identifiers: set[str] = set()
        called: set[str] = set()
        functions: list[ast.FunctionDef] = []
        self.has_delegation = False
        self.shared_names: set[str] = set()  # declared `global` or `nonlocal` anywhere
        for node in ast.walk(tree):
            match node:
                case ast.Name(identifier) | ast.Attribute(attr=identifier) | ast.alias(identifier):
                    identifiers.update(identifier.split("."))
                case ast.Call(ast.Name(name)):
                    called.add(name)
                case ast.ImportFrom(str(module)):
                    identifiers.update(module.split("."))
                case ast.MatMult():  # the arrays may be arguments, with no import
                    identifiers.add("numpy")
                case ast.YieldFrom():
                    self.has_delegation = True
                case ast.FunctionDef():
                    functions.append(node)
                case ast.Global(names) | ast.Nonlocal(names):
                    self.shared_names.update(names)
        # Hooks on every subscript and method call are slow, so they are added only where needed.
        self.has_arrays = "numpy" in identifiers
        self.has_deques = "deque" in identifiers
        self.has_tuple_keys = "tuple" in called
        self.meters_methods = self.has_arrays or bool(identifiers & _METERED_CLASSES)
        self.inspects_locals = bool(called & _LOCALS_INSPECTORS)
        self.operators = _OPERATORS | _ARRAY_OPERATORS if self.has_arrays else _OPERATORS
        defined_names = {
            f.name for f in functions if not (f.decorator_list and self.has_tuple_keys)
        }
        self.functions = functions
        self.free_calls = _FREE_BUILTINS | defined_names
        self.free_methods = FREE_METHODS | defined_names - METERED_ATTRIBUTES
        self.in_function = self.may_assign = False
        self.depth = 0
        self.temporaries = count()

    # Scopes

    @contextmanager
    def _enter_scope(self, *, in_function: bool, may_assign: bool = True) -> Iterator[None]:
        """Temporary variables need a function scope, and `:=` is not allowed everywhere."""
        outer = self.in_function, self.may_assign
        self.in_function = in_function
        self.may_assign = in_function and may_assign and not self.inspects_locals
        yield
        self.in_function, self.may_assign = outer

    def count_statements(self, body: list[ast.stmt], owner: ast.AST | None) -> list[ast.stmt]:
        if not isinstance(owner, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            return super().count_statements(body, owner)
        with self._enter_scope(in_function=not isinstance(owner, ast.ClassDef)):
            return super().count_statements(body, owner)

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        self.count_calls(node)
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        with self._enter_scope(in_function=self.in_function, may_assign=False):
            node.iter = self.visit(node.iter)
        node.ifs = [self.visit(test) for test in node.ifs]
        return node

    def visit_ListComp(self, node: _Comprehension) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.DictComp(mapping, None):
                node.key = self._charge_copy(mapping, "mapping_unpacking")
            case ast.GeneratorExp(ast.Starred(ast.Call() as iteration_hook)):
                # A generator unpacks lazily, so the hook gets `may_stop_early=True`.
                argument = ast.keyword("may_stop_early", ast.Constant(True))
                iteration_hook.keywords.append(copy_location(argument, node))
        node.generators = [
            new for clause in node.generators for new in self.count_iterations(clause)
        ]
        return node

    visit_SetComp = visit_DictComp = visit_GeneratorExp = visit_ListComp

    # Statements

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        match node:
            case ast.Assign([ast.Name(name)], ast.BinOp(op=ast.Add()) as addition):
                if self._rewrite_self_addition(name, addition):
                    return node
        unpacks = any(
            isinstance(target, ast.Tuple | ast.List) and ast.Starred in map(type, target.elts)
            for target in node.targets
        )
        self.generic_visit(node)
        if unpacks:
            node.value = self._call_hook("charge_copy", node, node.value, load_hook("unpacking"))
        return node

    def _rewrite_self_addition(self, name: str, addition: ast.BinOp) -> bool:
        """Rewrite `name = name + a + b`, which costs a local string what `name += a + b` does."""
        additions = [addition]
        while isinstance(left := additions[-1].left, ast.BinOp) and isinstance(left.op, ast.Add):
            additions.append(left)
        if not isinstance(left, ast.Name) or left.id != name:
            return False
        for each in additions:
            each.right = self._rewrite_right_operand(name, "add", each.right)
        return True

    def visit_AugAssign(self, node: ast.AugAssign) -> Any:
        operator, target = self.operators.get(type(node.op)), node.target
        if not operator or self._is_cheap(operator, node.value):
            return self.generic_visit(node)
        if isinstance(target, ast.Name):
            node.value = self._rewrite_right_operand(target.id, f"i{operator}", node.value)
            return node
        if not self.may_assign:
            return self.generic_visit(node)
        # `a[i] += b` becomes `x = a; k = i; v = x[k]; v += b; x[k] = v`, so the hook gets `v`.
        statements: list[ast.stmt] = []

        def store_temporary(value: ast.expr) -> ast.Name:
            name = get_hook_name(f"temporary{next(self.temporaries)}")
            statements.append(ast.Assign([ast.Name(name, STORE)], value))
            return ast.Name(name, LOAD)

        self.generic_visit(target)
        target.value = store_temporary(target.value)
        if isinstance(target, ast.Subscript):
            target.slice = store_temporary(target.slice)
            value = store_temporary(ast.Subscript(target.value, target.slice, LOAD))
        else:
            value = store_temporary(ast.Attribute(target.value, target.attr, LOAD))
        self.shared_names.add(value.id)
        right = self._rewrite_right_operand(value.id, f"i{operator}", node.value)
        statements += [ast.AugAssign(ast.Name(value.id, STORE), node.op, right)]
        statements += [ast.Assign([target], value)]
        return [copy_location(statement, node) for statement in statements]

    def _rewrite_right_operand(self, name: str, operator: str, right: ast.expr) -> ast.expr:
        """Leave the operation itself to Python, which may then extend a string without a copy."""
        is_scaling = operator == "imul" and _is_number(right)  # repeats a list or a string
        is_cheap, location = not is_scaling and self._is_cheap(operator, right), right
        right = cast(ast.expr, self.visit(right))
        if is_cheap:
            return right
        left, is_local = ast.Name(name, LOAD), self.in_function and name not in self.shared_names
        if not self.may_assign or (operator[1:] in _GROWING_OPERATORS and not is_scaling):
            return self._call_hook("charge_update", location, operator, left, right, is_local)
        first, reused = self._bind_temporary(right)
        slow_path = self._call_hook("charge_update", location, operator, left, reused, is_local)
        return copy_location(
            ast.IfExp(_build_type_test("numbers", left, first), reused, slow_path), location
        )

    def visit_For(self, node: ast.For) -> ast.AST:
        exits_early = isinstance(node.body[-1], ast.Break | ast.Return)
        is_relay, first_block = self._is_relay(node), len(self.layout.blocks)
        self.generic_visit(node)
        if is_relay:
            self.layout.relay_blocks.add(min(b for b in self.layout.loops if b >= first_block))
        if exits_early:
            node.iter = self._call_hook("charge_first_key", node.iter, node.iter)
        return node

    def _is_relay(self, loop: ast.For) -> bool:
        """Whether it is `for x in f(…): yield x`, where `f` is a generator of this program."""
        match loop:
            case ast.For(
                target,
                ast.Call(ast.Name(name) | ast.Attribute(attr=name)),
                [ast.Expr(ast.Yield(ast.expr() as value))],
            ) if ast.unparse(target) == ast.unparse(value):
                nodes = (node for f in self.functions if f.name == name for node in ast.walk(f))
                return any(isinstance(node, ast.Yield | ast.YieldFrom) for node in nodes)
        return False

    def visit_Match(self, node: ast.Match) -> ast.AST:
        self.generic_visit(node)
        patterns = (part for case in node.cases for part in ast.walk(case.pattern))
        if any(map(_captures_remainder, patterns)):
            node.subject = self._charge_copy(node.subject, "star_pattern")
        return node

    # Operators

    def visit_BinOp(self, node: ast.BinOp) -> Any:
        if isinstance(node.op, ast.Mod) and _is_string_literal(node.left):
            self.generic_visit(node)
            return self._charge_copy(node, "percent_format")
        return self._rewrite_operation(node, node.left, node.op, node.right)

    def visit_Compare(self, node: ast.Compare) -> Any:
        if len(node.ops) > 1:
            return self.generic_visit(node)
        left, op, right = node.left, node.ops[0], node.comparators[0]
        if isinstance(op, ast.In | ast.NotIn):
            return self._rewrite_membership(node, left, op, right)
        if not self.has_arrays and (_is_literal(left) or _is_literal(right)):
            return self.generic_visit(node)
        return self._rewrite_operation(node, left, op, right)

    def _rewrite_operation(
        self, node: ast.expr, left: ast.expr, op: ast.operator | ast.cmpop, right: ast.expr
    ) -> Any:
        if self.depth > _MAX_HOOK_DEPTH:
            return node
        operator = self.operators.get(type(op))
        is_cheap = not operator or self._is_cheap(operator, left, right)
        is_scaling = operator == "mul" and (_is_number(left) or _is_number(right))
        may_check_types = self._may_check_types(right) and (
            operator not in _GROWING_OPERATORS or is_scaling
        )
        self.depth += 1
        left, right = self.visit(left), self.visit(right)
        self.depth -= 1
        if not operator or is_cheap:
            return copy_location(_build_operation(left, op, right), node)
        if not may_check_types:
            return self._call_hook("apply_operator", node, operator, left, right)
        (first, left), (second, right) = self._bind_temporary(left), self._bind_temporary(right)
        slow_path = self._call_hook("apply_operator", node, operator, left, right)
        fast_path = _build_operation(left, op, right)
        return copy_location(
            ast.IfExp(_build_type_test("numbers", first, second), fast_path, slow_path), node
        )

    def _rewrite_membership(
        self, node: ast.expr, item: ast.expr, op: ast.cmpop, container: ast.expr
    ) -> Any:
        is_display = isinstance(container, ast.Tuple | ast.List | ast.Set)
        if (
            _is_literal(container)
            or is_display
            and ast.Starred not in map(type, vars(container)["elts"])
        ):
            return self.generic_visit(node)
        may_check_types = self._may_check_types(container) and not self.has_tuple_keys
        item, container = self.visit(item), self.visit(container)
        if not may_check_types:
            return self._call_hook(
                "evaluate_membership", node, item, container, isinstance(op, ast.In)
            )
        (first, item), (second, container) = (
            self._bind_temporary(item),
            self._bind_temporary(container),
        )
        if first is not item:
            second = ast.Subscript(ast.Tuple([first, second], LOAD), ast.Constant(1), LOAD)
        slow_path = self._call_hook(
            "evaluate_membership", node, item, container, isinstance(op, ast.In)
        )
        return copy_location(
            ast.IfExp(
                _build_type_test("hashed", second), _build_operation(item, op, container), slow_path
            ),
            node,
        )

    def _is_cheap(self, operator: str, *operands: ast.expr) -> bool:
        """Whether the syntax alone proves that the operation is O(1)."""
        if self.has_arrays or operator in _GROWING_OPERATORS:
            return False
        return any(map(_is_number, operands))

    def _may_check_types(self, right: ast.expr) -> bool:
        """Whether the left operand is unchanged by the evaluation of `right`."""
        return self.may_assign and _is_side_effect_free(right)

    def _bind_temporary(self, value: ast.expr) -> tuple[ast.expr, ast.expr]:
        """An expression that evaluates `value`, and one that reads the result again."""
        if isinstance(value, ast.Name | ast.Constant):
            return value, value
        name = get_hook_name(f"temporary{next(self.temporaries)}")
        return ast.NamedExpr(ast.Name(name, STORE), value), ast.Name(name, LOAD)

    # Other expressions

    def visit_Call(self, node: ast.Call) -> ast.AST:
        is_free = self._is_free(node)
        self.generic_visit(node)
        match node:
            case ast.Call(ast.Name(name), [first, *_]) if name in _FULL_READERS:
                if not isinstance(first, ast.Starred):
                    node.args[0] = self._call_hook("charge_full_read", node, first, name)
            case ast.Call(ast.Attribute(attr="add" | "get" | "setdefault"), [key, *_]) if is_free:
                if not isinstance(key, ast.Starred):
                    node.args[0] = self._rewrite_key(key)
        if not is_free:
            node.func = self._call_hook("wrap_callable", node, node.func)
        return node

    def _is_free(self, node: ast.Call) -> bool:
        unpacks = ast.Starred in map(type, node.args)
        match node.func:
            case ast.Name("min" | "max"):  # of several arguments: O(1), and too common to hook
                return len(node.args) > 1 and not node.keywords
            case ast.Name("zip"):
                return not unpacks
            case ast.Name(name):
                return name in self.free_calls
            case ast.Attribute(attr=name) if not self.meters_methods:
                return name in self.free_methods or name == "pop" and not node.args
        return False

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        is_fixed = _is_literal(node.slice)
        self.generic_visit(node)
        is_load = isinstance(node.ctx, ast.Load)
        if is_load and (isinstance(node.slice, ast.Slice) or self.has_arrays and not is_fixed):
            return self._call_hook("get_item", node, node.value, node.slice)
        if isinstance(node.slice, ast.Slice) or isinstance(node.ctx, ast.Del):
            node.value = self._call_hook("wrap_container", node, node.value)
        elif not is_fixed:
            node.slice = self._rewrite_key(node.slice)
            if self.has_deques and self.may_assign:
                node.value = self._call_hook_for_types("deques", "wrap_container", node.value)
        return node

    def _rewrite_key(self, key: ast.expr) -> ast.expr:
        if self.has_tuple_keys and isinstance(key, ast.Name):
            return self._call_hook_for_types("tuples", "charge_key_hash", key)
        return key

    def _call_hook_for_types(self, type_set: str, hook: str, value: ast.expr) -> ast.expr:
        first, reused = self._bind_temporary(value)
        return copy_location(
            ast.IfExp(
                _build_type_test(type_set, first), self._call_hook(hook, value, reused), reused
            ),
            value,
        )

    def visit_YieldFrom(self, node: ast.YieldFrom) -> ast.AST:
        node.value = self._call_hook("charge_delegation", node, self.visit(node.value))
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        self.generic_visit(node)
        if self.has_delegation:
            node.value = self._call_hook("charge_yield", node, node.value or ast.Constant(None))
        return node

    def visit_Starred(self, node: ast.Starred) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load):
            node.value = self._call_hook("charge_iteration", node, node.value)
        return node

    def visit_keyword(self, node: ast.keyword) -> ast.AST:
        self.generic_visit(node)
        if node.arg is None:
            node.value = self._charge_copy(node.value, "keyword_unpacking")
        return node

    def visit_Dict(self, node: ast.Dict) -> ast.AST:
        self.generic_visit(node)
        node.values = [
            value if key else self._charge_copy(value, "mapping_unpacking")
            for key, value in zip(node.keys, node.values)
        ]
        return node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                part.value = self.visit(part.value)
        match node.values:
            case [ast.FormattedValue(value, -1, None) as only]:
                only.value = self._call_hook("charge_formatting", node, value)
                return node
        return self._charge_copy(node, "f_string")

    def _charge_copy(self, value: ast.expr, reason_name: str) -> ast.expr:
        return self._call_hook("charge_copy", value, value, load_hook(reason_name))

    def _call_hook(
        self, name: str, location: ast.expr | ast.stmt, *values: ast.expr | str | bool
    ) -> ast.expr:
        self.layout.hooks[location.lineno] += 1
        return copy_location(build_hook_call(name, location.lineno, *values), location)


def _build_type_test(type_set: str, *values: ast.expr) -> ast.expr:
    """`type(a) is type(b) in type_set`, which always evaluates both values."""
    first, *others = (build_hook_call("type", value) for value in values)
    operators = [*(ast.Is() for _ in others), ast.In()]
    return ast.Compare(first, operators, [*others, load_hook(type_set)])


def _build_operation(left: ast.expr, op: ast.operator | ast.cmpop, right: ast.expr) -> ast.expr:
    if isinstance(op, ast.cmpop):
        return ast.Compare(left, [op], [right])
    return ast.BinOp(left, op, right)


def _captures_remainder(pattern: ast.AST) -> bool:
    match pattern:
        case ast.MatchStar(name=str()) | ast.MatchMapping(rest=str()):
            return True
    return False


def _is_number(node: ast.expr) -> bool:
    match node:
        case ast.Constant(int() | float()) | ast.Call(ast.Name("len" | "ord" | "int")):
            return True
        case ast.UnaryOp(ast.USub(), operand):
            return _is_number(operand)
        case ast.BinOp(left, ast.Add() | ast.Sub() | ast.FloorDiv() | ast.RShift(), right):
            return _is_number(right) or not isinstance(left, ast.BinOp) and _is_number(left)
    return False


def _is_string_literal(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def _is_literal(node: ast.expr) -> bool:
    """Whether the size of `node` is a compile-time constant."""
    match node:
        case ast.Tuple(parts) | ast.List(parts) | ast.Set(parts):
            return all(map(_is_literal, parts))
        case ast.UnaryOp(operand=operand):
            return _is_literal(operand)
    return isinstance(node, ast.Constant)


def _is_side_effect_free(node: ast.AST) -> bool:
    """Whether evaluating `node` cannot rebind a variable."""
    match node:
        case ast.Name() | ast.Constant():
            return True
        case ast.Attribute(part) | ast.UnaryOp(operand=part):
            return _is_side_effect_free(part)
        case ast.Subscript(first, second) | ast.BinOp(first, _, second):
            return _is_side_effect_free(first) and _is_side_effect_free(second)
        case ast.Call(ast.Name("len" | "min" | "max" | "abs" | "ord"), parts, []):
            return all(map(_is_side_effect_free, parts))
    return False
