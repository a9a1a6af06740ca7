"""Statically find restricted names in the code that the kata's functions can reach.

Aliases that resolve only at run time, such as `getattr(items, "sort")`, are left to the meter.
"""

import ast
import builtins
import re
import sys
from collections.abc import Iterator, Sequence
from importlib import import_module

from dojo.content import definitions, stubs
from dojo.content.catalog import Kata
from dojo.execution import leetcode
from dojo.execution.binding import Binding
from dojo.results import Failure

_RECURSION_SETTINGS = ("sys.setrecursionlimit", "threading.stack_size")
# A ban on `dict` covers `frozendict`, and one on `math.gcd` covers `math.integer.gcd`.
_VARIANT_NAME = r"^frozen(?=dict|set)|(?<=^math)\.integer"
_LITERALS = {ast.Dict: "dict", ast.DictComp: "dict", ast.Set: "set", ast.SetComp: "set"}
_GENERIC_TYPES = ("dict", "frozendict", "set", "frozenset")
_POWER_FUNCTIONS = ("pow", "math.pow", "operator.pow")
# What PyTorch adds to a function's name: `nn.BatchNorm1d`, `nn.NLLLoss`, `native_layer_norm`.
_TORCH_SPELLING = r"(native|fused|safe)?({})(\dd)?(loss|cell|forward|backward(data)?)?"
_TORCH_SYNONYMS = {"autograd": "autograd|backward|func"}
_Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
_Scope = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda


def is_restricted(kata: Kata, name: str) -> bool:
    if name.startswith(("torch.", "Tensor.")):
        return _is_torch_name_restricted(kata, name)
    names = {name, re.sub(_VARIANT_NAME, "", name)}
    return any(f"{each}.".startswith(f"{banned}.") for each in names for banned in kata.off_limits)


def _is_torch_name_restricted(kata: Kata, name: str) -> bool:
    banned = (each.removeprefix("torch.") for each in kata.torch_off_limits)
    patterns = [_TORCH_SYNONYMS.get(each, each.rpartition(".")[2]) for each in banned]
    pattern = _TORCH_SPELLING.format("|".join(patterns)).replace("_", "")
    name = name.replace(".utils.rnn", ".utils")  # that package pads sequences, and has no RNN
    parts = name.replace("_", "").split(".")[1:]
    return bool(patterns) and any(re.fullmatch(pattern, part, re.IGNORECASE) for part in parts)


def is_torch_answer(kata: Kata, tree: ast.Module) -> bool:
    """Whether the file imports PyTorch, other than for testing a NumPy answer against it."""
    if not kata.accepts_torch:
        return False
    statements = definitions.list_imported_statements(tree)
    resolver = NameResolver(statements, ())

    def list_libraries(nodes: Sequence[ast.AST]) -> set[str]:
        """The libraries that `nodes` refer to, also in annotations."""
        names = {n.id for node in nodes for n in ast.walk(node) if isinstance(n, ast.Name)}
        return {
            target.partition(".")[0]
            for alias, target in resolver.aliases.items()
            if alias.partition(".")[0] in names
        }

    if not resolver.imports_torch:
        return False
    used = list_libraries(find_reachable(statements, list_entry_points(kata, tree))[0])
    return "torch" in used or "numpy" not in used or "torch" not in list_libraries([tree])


def build_restriction_failure(kata: Kata, name: str) -> Failure:
    if name in _RECURSION_SETTINGS:
        reason = "This kata is about recursion depth: it must fit Python's default recursion limit."
    elif is_restricted(kata, name):
        reason = "That part is yours to write in this kata."
    else:
        libraries = ["the standard library", *kata.libraries]
        libraries += ["torch"] if kata.accepts_torch else []
        reason = f"Use only {' and '.join(libraries)}, in one file."
    return Failure("shortcut", f"`{name}` is off limits", notes=[reason])


def find_violation(kata: Kata, tree: ast.Module) -> tuple[str, int] | None:
    """Return the first restricted name in use, and its line."""
    for name, node in find_used_names(kata, tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            is_torch = kata.accepts_torch and name.partition(".")[0] == "torch"
            is_violation = not is_torch and not _is_module_allowed(kata, name)
        else:
            is_violation = is_restricted(kata, name)
        if is_violation:
            return name, getattr(node, "lineno", 1)
    return None


def find_disallowed_modules(kata: Kata, tree: ast.Module) -> set[str]:
    """The top-level imports that only the learner's own tests or main block may use."""
    imports = [node for node in tree.body if isinstance(node, ast.Import)]
    modules = {alias.name for node in imports for alias in node.names}
    modules |= {node.module or "" for node in tree.body if isinstance(node, ast.ImportFrom)}
    return {module for module in modules if not _is_module_allowed(kata, module)}


def _is_module_allowed(kata: Kata, module: str) -> bool:
    libraries = [*kata.libraries, *(leetcode.LIBRARIES if kata.policy.leetcode_conventions else ())]
    return module.partition(".")[0] in sys.stdlib_module_names.union(libraries)


def find_used_names(kata: Kata, tree: ast.Module) -> Iterator[tuple[str, ast.AST]]:
    """Yield the dotted name of each module and external object that the answer uses."""
    statements = definitions.list_imported_statements(tree)
    resolver = NameResolver(
        statements, leetcode.MODULES if kata.policy.leetcode_conventions else ()
    )
    reachable, used_names = find_reachable(statements, list_entry_points(kata, tree))
    for statement in reachable:
        for node, local_names in _walk_runtime_nodes(statement, frozenset()):
            for name in (*_list_imports(node, used_names), *resolver.resolve(node, local_names)):
                yield name, node


def list_entry_points(kata: Kata, tree: ast.Module) -> set[str]:
    """The global names through which the grader may call the answer."""
    names = {name.partition(".")[0] for name in Binding(kata, tree).local_names.values()}
    return names | {*stubs.list_public_names(kata), *kata.usual_names.values(), "Solution"}


def find_reachable(statements: list[ast.stmt], public: set[str]) -> tuple[list[ast.stmt], set[str]]:
    """The statements and global names that the answer depends on. Self-tests are excluded."""
    pending = {node: set(_iter_bound_names(ast.Module([node], []))) for node in statements}
    reached: list[ast.stmt] = []
    needed = set(public)
    while new := [n for n, bound in pending.items() if bound & needed or _is_setup(n, needed)]:
        for statement in new:
            del pending[statement]
            needed |= {
                node.id
                for node, local_names in _walk_runtime_nodes(statement, frozenset())
                if isinstance(node, ast.Name) and node.id not in local_names
            }
        reached += new
    return sorted(reached, key=lambda node: node.lineno), needed


def _is_setup(statement: ast.stmt, needed: set[str]) -> bool:
    """Whether it is an import, raises a limit, or assigns into one of `needed`."""
    match statement:
        case ast.Import() | ast.ImportFrom() | ast.Try():
            return True
        case ast.Expr(ast.Call(function)):
            return ast.unparse(function).endswith(("setrecursionlimit", "stack_size"))
        case ast.Assign([ast.Attribute(ast.Name(name)) | ast.Subscript(ast.Name(name))]):
            return name in needed
    return False


def _walk_runtime_nodes(
    node: ast.AST, local_names: frozenset[str]
) -> Iterator[tuple[ast.AST, frozenset[str]]]:
    """Each node that is not just for a type checker, with the local names in scope there."""
    if isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING"):
        return
    if isinstance(node, ast.Subscript) and ast.unparse(node.value) in _GENERIC_TYPES:
        return
    yield node, local_names
    if isinstance(node, _Scope):
        local_names |= set(_iter_bound_names(node))
    for field, value in ast.iter_fields(node):
        if field not in ("annotation", "returns", "type_params"):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from _walk_runtime_nodes(child, local_names)


def _iter_bound_names(scope: ast.AST) -> Iterator[str]:
    for node in ast.iter_child_nodes(scope):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif isinstance(node, ast.arg):
            yield node.arg
        if isinstance(node, _Definition):
            yield node.name
        else:
            yield from _iter_bound_names(node)


def _list_imports(node: ast.AST, used_names: set[str]) -> list[str]:
    """The modules from which `node` binds one of `used_names`. A star import may bind any."""
    if not isinstance(node, ast.Import | ast.ImportFrom):
        return []
    used_imports = [
        alias.name
        for alias in node.names
        if alias.name == "*" or (alias.asname or alias.name.partition(".")[0]) in used_names
    ]
    if isinstance(node, ast.ImportFrom) and used_imports:
        return ["." * node.level + (node.module or "")]
    return used_imports


def _may_export(module: str, name: str) -> bool:
    """Only implicit modules are imported to check; any other may export any name."""
    return module not in leetcode.MODULES or hasattr(import_module(module), name)


def _is_general_power(base: ast.expr, exponent: ast.expr) -> bool:
    """False for `2 ** i`, `x ** 2` and `x ** (n % 2)`, which replace no algorithm."""
    if isinstance(exponent, ast.BinOp) and isinstance(exponent.op, ast.Mod | ast.BitAnd):
        exponent = exponent.right  # its upper bound
    return not _is_integer_literal(base) and not _is_integer_literal(exponent)


def _is_integer_literal(node: ast.expr) -> bool:
    match node:
        case ast.UnaryOp(operand=operand):
            return _is_integer_literal(operand)
        case ast.Constant(int(value) | float(value)):
            return value % 1 == 0
    return False


class NameResolver:
    """Resolves expressions to dotted names."""

    def __init__(self, statements: list[ast.stmt], star_imports: tuple[str, ...]) -> None:
        module = ast.Module(statements, [])
        self.global_names = set(_iter_bound_names(module))
        self.aliases: dict[str, str] = {}
        self.star_imports = list(star_imports)
        self.defined_attributes: set[str] = set()
        for node in ast.walk(module):
            if isinstance(node, ast.Import):
                self.aliases |= {alias.asname or alias.name: alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                self.aliases |= {a.asname or a.name: f"{node.module}.{a.name}" for a in node.names}
                self.star_imports += [str(node.module) for alias in node.names if alias.name == "*"]
            elif isinstance(node, ast.ClassDef):
                self.defined_attributes.update(_iter_bound_names(node))
            elif isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                self.defined_attributes.add(node.attr)
        imports = [*self.aliases.values(), *self.star_imports]
        self.imports_torch = any(name.partition(".")[0] == "torch" for name in imports)

    def resolve(self, node: ast.AST, local_names: frozenset[str]) -> Iterator[str]:
        if self._computes_power(node, local_names):
            yield "base ** exp"
        if type(node) in _LITERALS:
            yield _LITERALS[type(node)]
        elif isinstance(node, ast.Call):
            if len(node.args) + len(node.keywords) == 3:
                if self._get_dotted_name(node.func, local_names) == "pow":
                    yield "pow(base, exp, mod)"
        elif isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load):
            if name := self._get_dotted_name(node, local_names):
                yield name
                # An otherwise undefined name comes from a `from module import *`.
                if name.isidentifier() and name not in self.aliases and not hasattr(builtins, name):
                    yield from (
                        f"{module}.{name}"
                        for module in self.star_imports
                        if _may_export(module, name)
                    )
            if isinstance(node, ast.Attribute) and node.attr not in self.defined_attributes:
                for owner in (list, str):
                    if hasattr(owner, node.attr):
                        yield f"{owner.__name__}.{node.attr}"
        if self.imports_torch and isinstance(node, ast.Call):
            match node.func:  # any object may be a tensor
                case ast.Attribute(attr=method) if method not in self.defined_attributes:
                    if not self._get_dotted_name(node.func, local_names):
                        yield f"Tensor.{method}"

    def _computes_power(self, node: ast.AST, local_names: frozenset[str]) -> bool:
        match node:
            case ast.BinOp(base, ast.Pow(), exponent) | ast.AugAssign(base, ast.Pow(), exponent):
                return _is_general_power(base, exponent)
            case ast.Call(ast.Attribute(base, "__pow__"), [exponent]):
                return _is_general_power(base, exponent)
            case ast.Call(function, [base, exponent]):
                is_power = self._get_dotted_name(function, local_names) in _POWER_FUNCTIONS
                return is_power and _is_general_power(base, exponent)
        return False

    def _get_dotted_name(self, node: ast.expr, local_names: frozenset[str]) -> str | None:
        if isinstance(node, ast.Attribute):
            owner = self._get_dotted_name(node.value, local_names)
            return owner and f"{owner}.{node.attr}".removeprefix("builtins.")
        if isinstance(node, ast.Name) and node.id not in local_names | self.global_names:
            return self.aliases.get(node.id, node.id).removeprefix("builtins.")
        return None
