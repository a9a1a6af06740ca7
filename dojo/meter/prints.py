"""Skip debug output while a program is measured.

A leftover `print(items)` in a loop would otherwise make a linear solution quadratic. So a statement
is skipped if it only prints, or computes a value that is only printed.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from dojo.meter.block_counters import LOAD, copy_location
from dojo.meter.constant_time import parse_names

PRINTS_ENABLED = "__prints_enabled__"
DISCARD_OUTPUT = "__discard_output__"

_MAY_PRINT = re.compile(r"print|logg|stdout|stderr|debug")
_PRINTERS = {"print", "pprint", "pp", "pprint.pprint", "pprint.pp"}
_STANDARD_STREAMS = {"sys.stdout", "sys.stderr", "stdout", "stderr"}
_LOG_LEVELS = {"debug", "info", "warning", "error", "critical", "exception", "log"}
_CONSTRUCTORS = {"list", "dict", "set", "deque", "sorted", "str", "Counter"}
_PURE_FUNCTIONS = _CONSTRUCTORS | parse_names(
    "len repr tuple frozenset map filter range round abs min max sum any all enumerate zip "
    "reversed format type id int float bool bin hex chr ord isinstance getattr vars pformat"
)
_PURE_METHODS = parse_names(
    "join format items keys values get copy count index tolist strip rstrip lstrip split upper "
    "lower ljust rjust center zfill replace most_common pformat dumps sum mean min max round "
    "time perf_counter"
)
_MUTATING_METHODS = {
    "append",
    "appendleft",
    "extend",
    "add",
    "pop",
    "popleft",
    "sort",
    "reverse",
    "insert",
}
_Function = ast.FunctionDef | ast.AsyncFunctionDef


def guard_prints(tree: ast.Module, text: str) -> None:
    """Change `tree` in place, to print only while the global named by `PRINTS_ENABLED` is true."""
    if _MAY_PRINT.search(text):
        _PrintGuard(tree).guard_scope(tree)


class _PrintGuard:
    def __init__(self, tree: ast.Module) -> None:
        self.functions: dict[str, list[_Function]] = defaultdict(list)
        self.printers = set(_PRINTERS)
        self.loggers = {"logging"}
        for node in ast.walk(tree):
            match node:
                case ast.FunctionDef(name) | ast.AsyncFunctionDef(name):
                    self.functions[name].append(node)
                case ast.Assign([target], ast.Call(factory)) if _get_dotted_name(factory).endswith(
                    "getLogger"
                ):
                    self.loggers.add(_get_dotted_name(target))
                case ast.Assign([ast.Name(name)], value) if _is_print_alias(value):
                    self.printers.add(name)
                case ast.ImportFrom("logging" | "pprint", names):
                    output_names = _LOG_LEVELS | _PRINTERS
                    self.printers |= {n.asname or n.name for n in names if n.name in output_names}
                case ast.alias("logging", str(name)):
                    self.loggers.add(name)
        self.printers -= set(self.functions)
        self.pure_functions = set(self.functions)  # no side effects except output
        while impure := {name for name in self.pure_functions if not self._is_pure_function(name)}:
            self.pure_functions -= impure
        self.output_helpers: set[str] = set()  # pure, and called only for their output
        while additions := {
            name
            for name in self.pure_functions - self.output_helpers
            if self._is_output_helper(name)
        }:
            self.output_helpers |= additions

    def guard_scope(self, scope: ast.Module | _Function | ast.ClassDef) -> None:
        statements = list(_iter_statements(scope))
        debug_statements = self._find_debug_statements(scope, statements)
        for statement in statements:
            if isinstance(statement, _Function | ast.ClassDef):
                self.guard_scope(statement)
            elif statement not in debug_statements and isinstance(statement, ast.Expr):
                if isinstance(call := statement.value, ast.Call) and self._is_print_call(call):
                    # Its arguments have side effects, so they must still be evaluated.
                    choice = ast.IfExp(
                        ast.Name(PRINTS_ENABLED, LOAD), call.func, ast.Name(DISCARD_OUTPUT, LOAD)
                    )
                    call.func = copy_location(choice, call)
        for owner in (scope, *statements):
            if owner is scope or not (owner in debug_statements or isinstance(owner, _Function)):
                for body in _iter_bodies(owner):
                    body[:] = [
                        _guard_statement(each) if each in debug_statements else each
                        for each in body
                    ]

    def _find_debug_statements(self, scope: ast.AST, statements: list[ast.stmt]) -> set[ast.stmt]:
        local_containers = _find_local_containers(scope) if isinstance(scope, _Function) else set()
        shared = {name for node in ast.walk(scope) for name in _get_shared_names(node)}
        candidates = {
            s: _find_written_names(s, local_containers)
            for s in statements
            if self._is_pure_statement(s, local_containers)
        }
        if not isinstance(scope, _Function):
            candidates = {statement: names for statement, names in candidates.items() if not names}
        while True:
            needed = shared | set(_iter_read_names(scope, excluded=candidates))
            if not (
                live := [statement for statement, names in candidates.items() if names & needed]
            ):
                break
            for statement in live:
                del candidates[statement]
        found = {statement for statement in candidates if self._has_output(statement)}
        while True:
            printed_names = {name for statement in found for name in _iter_read_names(statement)}
            if not (
                additions := {s for s, names in candidates.items() if names & printed_names} - found
            ):
                return found
            found |= additions

    def _is_pure_function(self, name: str) -> bool:
        return all(
            self._is_pure_statement(statement, _find_local_containers(function), may_return=True)
            for function in self.functions[name]
            for statement in function.body
        )

    def _is_output_helper(self, name: str) -> bool:
        """Whether the function prints, or is a debug function whose body is only `pass`."""
        return all(
            self._has_output(function) or all(isinstance(s, ast.Pass) for s in function.body)
            for function in self.functions[name]
        )

    def _has_output(self, node: ast.AST) -> bool:
        calls = (part.value for part in ast.walk(node) if isinstance(part, ast.Expr))
        return any(isinstance(call, ast.Call) and self._is_output(call) for call in calls)

    def _is_output(self, call: ast.Call) -> bool:
        return self._is_print_call(call) or _get_last_name(call.func) in self.output_helpers

    def _is_print_call(self, call: ast.Call) -> bool:
        if any(
            k.arg == "file" and _get_dotted_name(k.value) not in _STANDARD_STREAMS
            for k in call.keywords
        ):
            return False
        name = _get_dotted_name(call.func)
        owner, _, method = name.rpartition(".")
        return (
            name in self.printers
            or (owner in self.loggers and method in _LOG_LEVELS)
            or (owner in _STANDARD_STREAMS and method in ("write", "writelines", "flush"))
        )

    def _is_pure_statement(
        self, statement: ast.stmt, local_containers: set[str], may_return: bool = False
    ) -> bool:
        """Whether `statement` modifies only local names and `local_containers`."""
        for node in ast.walk(statement):
            match node:
                case ast.Return() | ast.Break() | ast.Continue():
                    is_safe = may_return
                case ast.Call():
                    is_safe = self._is_safe_call(node, local_containers)
                case ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()):
                    is_safe = _get_dotted_name(node.value) in local_containers
                case ast.AugAssign(ast.Name(name), _, value):
                    is_safe = name in local_containers or isinstance(
                        value, ast.Constant | ast.JoinedStr
                    )
                case ast.Expr() | ast.Assign() | ast.AnnAssign() | ast.Pass():
                    is_safe = True
                case ast.If() | ast.For() | ast.While():
                    is_safe = True
                case _:
                    is_safe = not isinstance(node, ast.stmt | ast.Yield | ast.YieldFrom | ast.Await)
            if not is_safe:
                return False
        return True

    def _is_safe_call(self, call: ast.Call, local_containers: set[str]) -> bool:
        name = _get_last_name(call.func)
        callbacks = [k.value for k in call.keywords if k.arg == "key"]
        callbacks += call.args[:1] if name in ("map", "filter") else []
        if not all(
            isinstance(f, ast.Lambda) or self._is_safe_callable(f, local_containers)
            for f in callbacks
        ):
            return False
        return self._is_print_call(call) or self._is_safe_callable(call.func, local_containers)

    def _is_safe_callable(self, function: ast.expr, local_containers: set[str]) -> bool:
        name = _get_last_name(function)
        if isinstance(function, ast.Attribute) and name in _MUTATING_METHODS:
            return _get_dotted_name(function.value) in local_containers
        if name in self.functions:
            return name in self.pure_functions
        return name in (_PURE_METHODS if isinstance(function, ast.Attribute) else _PURE_FUNCTIONS)


def _guard_statement(statement: ast.stmt) -> ast.stmt:
    return copy_location(ast.If(ast.Name(PRINTS_ENABLED, LOAD), [statement], []), statement)


def _is_print_alias(value: ast.expr) -> bool:
    """Whether `value` evaluates to `print` or a wrapper of it."""
    match value:
        case ast.Lambda(body=ast.Call(function)) | ast.IfExp(body=function):
            return _get_dotted_name(function) in _PRINTERS and _has_single_call(value)
        case ast.Call(factory, [function, *_]) if _get_last_name(factory) == "partial":
            return _get_dotted_name(function) in _PRINTERS and not value.keywords
    return _get_dotted_name(value) in _PRINTERS


def _has_single_call(value: ast.expr) -> bool:
    return sum(isinstance(node, ast.Call) for node in ast.walk(value)) <= 1


def _get_dotted_name(node: ast.AST) -> str:
    if isinstance(node, ast.Attribute):
        return f"{_get_dotted_name(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def _get_last_name(node: ast.AST) -> str:
    return _get_dotted_name(node).rpartition(".")[2]


def _iter_bodies(node: ast.AST) -> Iterator[list[ast.stmt]]:
    for part in (node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())):
        for field in ("body", "orelse", "finalbody"):
            yield getattr(part, field, [])


def _iter_statements(scope: ast.AST) -> Iterator[ast.stmt]:
    """The statements of `scope` at any depth, excluding those of nested scopes."""
    for body in _iter_bodies(scope):
        for statement in body:
            yield statement
            if not isinstance(statement, _Function | ast.ClassDef):
                yield from _iter_statements(statement)


def _get_shared_names(node: ast.AST) -> list[str]:
    return node.names if isinstance(node, ast.Global | ast.Nonlocal) else []


def _find_local_containers(function: _Function) -> set[str]:
    """The local names that are bound only to new objects, which are safe to mutate."""
    fresh: list[ast.AST] = []
    for node in ast.walk(function):
        match node:
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                fresh += [target for target, value in zip(targets, values) if _is_new_object(value)]
            case ast.Assign([target], value) | ast.AnnAssign(target, _, value) if _is_new_object(
                value
            ):
                fresh.append(target)
            case ast.AugAssign(target):
                fresh.append(target)
    stored = [n for n in ast.walk(function) if isinstance(n, ast.Name) and _is_stored(n)]
    parameters = {node.arg for node in ast.walk(function) if isinstance(node, ast.arg)}
    return {n.id for n in stored} - {n.id for n in stored if n not in fresh} - parameters


def _is_new_object(value: ast.AST | None) -> bool:
    if isinstance(value, ast.Call):
        return _get_last_name(value.func) in _CONSTRUCTORS
    return isinstance(value, ast.List | ast.Dict | ast.Set | ast.ListComp | ast.Constant)


def _is_stored(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Store)


def _find_written_names(statement: ast.stmt, local_containers: set[str]) -> set[str]:
    """The local names that `statement` binds, or whose containers it mutates."""
    names = set()
    for node in ast.walk(statement):
        if isinstance(node, ast.Name) and _is_stored(node):
            names.add(node.id)
        elif (
            isinstance(node, ast.Attribute | ast.Subscript)
            and _get_dotted_name(node.value) in local_containers
        ):
            if _is_stored(node) or _get_last_name(node) in _MUTATING_METHODS:
                names.add(_get_dotted_name(node.value))
    return names


def _iter_read_names(root: ast.AST, excluded: Iterable[ast.AST] = ()) -> Iterator[str]:
    """The names that are read, apart from a loop's own variables inside it."""
    queue: list[tuple[ast.AST, set[str]]] = [(root, set())]
    for node, bound in queue:
        if isinstance(node, ast.Name) and not _is_stored(node) and node.id not in bound:
            yield node.id
        elif isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
            yield node.target.id
        loop_names = _get_loop_variables(node) if isinstance(node, ast.For) else set()
        for child in ast.iter_child_nodes(node):
            if child not in excluded:
                is_inside = isinstance(node, ast.For) and child is not node.iter
                queue.append((child, bound | loop_names if is_inside else bound))


def _get_loop_variables(loop: ast.For) -> set[str]:
    """The targets of `loop` that its body does not rebind."""
    stored = [n.id for n in ast.walk(loop) if isinstance(n, ast.Name) and _is_stored(n)]
    targets = (node.id for node in ast.walk(loop.target) if isinstance(node, ast.Name))
    return {name for name in targets if stored.count(name) == 1}
