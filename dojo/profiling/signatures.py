"""Find the functions of a file, and the types of their parameters, without running it."""

import ast
import re
from dataclasses import dataclass
from difflib import get_close_matches

from dojo.errors import UsageError

type Annotations = dict[str, ast.expr | str | None]  # by parameter name

_SYNONYMS = {
    **dict.fromkeys(["sequence", "mutablesequence", "iterable", "collection"], "list"),
    **dict.fromkeys(["mapping", "mutablemapping", "defaultdict"], "dict"),
    **dict.fromkeys(["any", "object", "t", "hashable"], "int"),
    **dict.fromkeys(["frozenset", "abstractset"], "set"),
    **dict.fromkeys(["string", "char"], "str"),
}
# The types of LeetCode's conventional parameter names, for a file without annotations.
_CONVENTIONAL_TYPES = {
    "list[int]": r"(nums|arr|array)\d?|a|numbers|prices|heights?|coins|costs?|piles|stones|gas|"
    r"candidates|temperatures|digits|weights|preorder|inorder|postorder|ratings|hand|values",
    "str": r"[stp]\d?|(word|text|str|num)\d|word|text|string|pattern|haystack|needle|path",
    "int": r"[nmkxyh]|target(Sum)?|amount|val|num([A-Z]\w*)?|capacity|left|right|src|dst|start",
    "list[str]": r"strs|words|wordDict|wordList|tokens|tasks|chars",
    "list[list[int]]": r"grid|matrix|mat|intervals|edges|points|prerequisites|times|graph|triangle",
    "list[list[str]]": r"board",
    "treenode": r"root\d?|subRoot",
    "listnode": r"head[AB\d]?|(l|list)\d",
}


@dataclass(frozen=True)
class TypeSpec:
    """A type in lower case, such as `list[int]`, without None and with synonyms normalized."""

    name: str
    arguments: tuple[TypeSpec, ...] = ()

    def __str__(self) -> str:
        return (
            f"{self.name}[{', '.join(map(str, self.arguments))}]" if self.arguments else self.name
        )


type Aliases = dict[str, ast.expr | ast.TypeAlias | TypeSpec]


@dataclass(frozen=True)
class Parameter:
    name: str
    type_spec: TypeSpec | None


@dataclass(frozen=True)
class Target:
    name: str
    class_name: str  # its class, if it has one
    parameters: tuple[Parameter, ...]  # those that have no default; the constructor's come first
    is_in_place: bool  # it returns nothing
    constructor_arity: int = 0
    needs_instance: bool = False

    @property
    def member_name(self) -> str:
        """As `function` or `Class.method`."""
        return f"{self.class_name}.{self.name}" if self.class_name else self.name

    @property
    def qualified_name(self) -> str:
        receiver = f"{self.class_name}()" if self.needs_instance else self.class_name
        return f"{receiver}.{self.name}" if receiver else self.name


def find_targets(tree: ast.Module, requested_name: str, filename: str) -> list[Target]:
    """The function that is named; or else `Solution`'s entry point, or each public function."""
    # Of several classes with one name, Python keeps the last.
    classes = {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}
    scopes: list[ast.Module | ast.ClassDef] = [tree, *classes.values()]
    functions = {
        (getattr(scope, "name", ""), node.name): node
        for scope in scopes
        for node in scope.body
        if isinstance(node, ast.FunctionDef)
    }
    if requested_name:
        owner, _, name = requested_name.replace("::", ".").rpartition(".")
        chosen = [key for key in functions if key[1] == name and owner in ("", key[0])][:1]
        if not chosen:
            suggestions = get_close_matches(name, [name for _, name in functions], n=1, cutoff=0.4)
            hint = f" Did you mean {suggestions[0]}?" if suggestions else ""
            raise UsageError(f"{filename} has no function called {requested_name}.{hint}")
    else:
        public = [p for p in functions if not re.match(r"_|test_|main$", p[1])]
        helpers = {name for p in public for name in find_called_names(functions[p]) if name != p[1]}
        public.sort(key=lambda key: key[1] in helpers)
        chosen = [p for p in public if p[0] == "Solution"][:1] or [p for p in public if not p[0]]
        if not chosen:
            raise UsageError(
                f"{filename} has no public function and no `class Solution`. "
                f"Name a method as {filename}::Class.method."
            )
    aliases = _find_aliases(tree)
    if class_definition := classes.get(chosen[0][0]):
        aliases |= _find_aliases(class_definition) | _bind_type_parameters(class_definition)
    return [_build_target(key[0], functions[key], classes, aliases) for key in chosen]


def find_called_names(function: ast.AST) -> set[str]:
    calls = (node.func for node in ast.walk(function) if isinstance(node, ast.Call))
    return {ast.unparse(call).removeprefix("self.") for call in calls}


def _find_aliases(tree: ast.Module | ast.ClassDef) -> Aliases:
    """Such as `Grid = list[list[int]]`, or `type Grid[T] = list[list[T]]`."""
    aliases: dict[str, ast.expr | ast.TypeAlias | None] = {}
    for node in tree.body:
        match node:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                aliases[name] = value
            case ast.TypeAlias(ast.Name(name)):
                aliases[name] = node
    return {name: value for name, value in aliases.items() if value is not None}


def _build_target(
    owner: str,
    function: ast.FunctionDef,
    classes: dict[str, ast.ClassDef],
    aliases: Aliases,
) -> Target:
    aliases = aliases | _bind_type_parameters(function)
    decorators = set(map(ast.unparse, function.decorator_list))
    needs_instance = bool(owner) and decorators.isdisjoint({"staticmethod", "classmethod"})
    constructor = _find_constructor_parameters(owner, classes) if needs_instance else {}
    is_bound = bool(owner) and "staticmethod" not in decorators
    required, optional = _read_parameters(function, is_bound)
    annotations = [*constructor.items(), *required.items()] or [*optional.items()][:1]
    parameters = []
    for name, annotation in annotations:
        if annotation is None and owner == "Solution":
            candidates = (
                t for t, names in _CONVENTIONAL_TYPES.items() if re.fullmatch(names, name)
            )
            annotation = next(candidates, None)
        parameters.append(Parameter(name, _parse_type(annotation, aliases)))
    is_in_place = not _returns_value(function)
    return Target(
        function.name, owner, tuple(parameters), is_in_place, len(constructor), needs_instance
    )


def _read_parameters(function: ast.FunctionDef, is_bound: bool) -> tuple[Annotations, Annotations]:
    """The required and the optional positional parameters, without `self` or `cls`."""
    arguments = [*function.args.posonlyargs, *function.args.args][is_bound:]
    documented = dict(re.findall(r":type (\w+): *(.+)", ast.get_docstring(function) or ""))
    pairs = [
        (argument.arg, argument.annotation or documented.get(argument.arg))
        for argument in arguments
    ]
    required_count = len(pairs) - len(function.args.defaults)
    return dict(pairs[:required_count]), dict(pairs[required_count:])


def _find_constructor_parameters(class_name: str, classes: dict[str, ast.ClassDef]) -> Annotations:
    """The required parameters of `__init__`, be it declared, inherited or generated from fields."""
    if class_name not in classes:
        return {}
    definition = classes[class_name]
    fields: Annotations = {}
    for statement in definition.body:
        match statement:
            case ast.FunctionDef("__init__"):
                return _read_parameters(statement, is_bound=True)[0]
            case ast.AnnAssign(ast.Name(name), annotation, None):
                fields[name] = annotation
    other_classes = {name: node for name, node in classes.items() if name != class_name}
    inherited: Annotations = {}
    for base in definition.bases:
        inherited = inherited or _find_constructor_parameters(ast.unparse(base), other_classes)
    header = " ".join(map(ast.unparse, [*definition.decorator_list, *definition.bases]))
    return inherited | fields if re.search(r"\b(dataclass|NamedTuple)\b", header) else inherited


def _returns_value(node: ast.AST) -> bool:
    if isinstance(node, ast.Return | ast.Yield | ast.YieldFrom):
        return node.value is not None and ast.unparse(node.value) != "None"
    children = (n for n in ast.iter_child_nodes(node) if not isinstance(n, ast.FunctionDef))
    return any(map(_returns_value, children))


def _bind_type_parameters(owner: ast.FunctionDef | ast.ClassDef | ast.TypeAlias) -> Aliases:
    """Each type parameter stands for its bound, its first constraint, its default, or int."""
    bindings: Aliases = {}
    for parameter in owner.type_params:
        if isinstance(parameter, ast.TypeVar):
            bound = parameter.bound or parameter.default_value or ast.Name("int")
            bindings[parameter.name] = bound.elts[0] if isinstance(bound, ast.Tuple) else bound
    return bindings


def _parse_type(annotation: ast.AST | TypeSpec | str | None, aliases: Aliases) -> TypeSpec | None:
    match annotation:
        case TypeSpec():
            return annotation
        case ast.TypeAlias(value=value):
            return _parse_type(value, aliases | _bind_type_parameters(annotation))
        case ast.Subscript(ast.Name(name), subscript) if isinstance(
            alias := aliases.get(name), ast.TypeAlias
        ):
            parts = subscript.elts if isinstance(subscript, ast.Tuple) else [subscript]
            arguments = (_parse_type(part, aliases) or TypeSpec("int") for part in parts)
            bindings = dict(zip(_bind_type_parameters(alias), arguments))
            return _parse_type(
                alias.value, {k: v for k, v in aliases.items() if k != name} | bindings
            )
        case str(text) | ast.Constant(str(text)):
            try:
                return _parse_type(ast.parse(text.strip(), mode="eval").body, aliases)
            except SyntaxError:
                return None
        case ast.Name(name) if name in aliases:
            return _parse_type(aliases[name], {k: v for k, v in aliases.items() if k != name})
        case ast.Call(ast.Name("TypeVar")):
            return TypeSpec("int")
        case ast.Name(name) | ast.Attribute(attr=name):
            return TypeSpec(_SYNONYMS.get(name.lower(), name.lower()))
        case ast.BinOp(left, ast.BitOr(), right):
            return _parse_type(left, aliases) or _parse_type(right, aliases)
        case ast.Subscript(base, subscript) if outer := _parse_type(base, aliases):
            parts = subscript.elts if isinstance(subscript, ast.Tuple) else [subscript]
            type_specs = tuple(filter(None, (_parse_type(part, aliases) for part in parts)))
            if outer.name in ("optional", "union", "annotated"):
                return type_specs[0] if type_specs else None
            return TypeSpec(outer.name, type_specs)
    return None
