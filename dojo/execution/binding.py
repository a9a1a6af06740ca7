"""Find the kata's functions in a file, which may have them under LeetCode's names."""

import ast
from collections.abc import Callable
from difflib import get_close_matches
from functools import cache, cached_property, partial
from types import ModuleType, SimpleNamespace
from typing import Any, NoReturn

from dojo.content import definitions, stubs
from dojo.content.catalog import Kata
from dojo.execution.faults import Fault, MemberMissing
from dojo.execution.leetcode import Interval


class Binding:
    """A member is a `function` or `Class.method` of the kata; its local name is the file's."""

    def __init__(self, kata: Kata, tree: ast.Module) -> None:
        self.kata = kata
        self.functions = dict(definitions.iter_functions(tree))
        self.placeholders = definitions.list_unimplemented(tree)
        self._members = stubs.list_required_members(kata)
        self._implemented = [name for name in self.functions if name not in self.placeholders]
        self._classes = [*dict.fromkeys(n.split(".")[0] for n in self._implemented if "." in n)]
        self.local_names = {member: self._find_local_name(member) for member in self._members}
        self._missing = _find_missing_members(kata, tree)

    def adapt_arguments(self, args: tuple[Any, ...]) -> tuple[Any, ...]:
        """Convert pairs to `Interval`s if a `Solution` expects them."""
        if not self._takes_intervals:
            return args
        return ([Interval(*pair) for pair in args[0]], *args[1:])

    @cached_property
    def _takes_intervals(self) -> bool:
        names = self.local_names.values()
        if not self.kata.policy.accepts_interval_objects or any("." not in n for n in names):
            return False
        nodes = [node for name in names for node in ast.walk(self.functions[name])]
        reads_endpoint = any(getattr(node, "attr", "") in ("start", "end") for node in nodes)
        callees = (getattr(node.func, "id", "") for node in nodes if isinstance(node, ast.Call))
        return reads_endpoint and not any(name[:1].isupper() for name in callees)  # constructors

    @property
    def unimplemented(self) -> list[str]:
        unwritten = {*self.placeholders, *self._missing}
        return [member for member, name in self.local_names.items() if name in unwritten]

    @property
    def call_names(self) -> dict[str, str]:
        """How to call each function, class and `Class.method` in this file."""
        names = {}
        for member, local_name in self.local_names.items():
            if "." in member:
                names[member.partition(".")[0]], names[member] = local_name.split(".")
            else:
                names[member] = local_name.replace(".", "().")
        return names

    @property
    def global_parameters(self) -> tuple[str, ...]:
        """The trailing parameters, if this file expects them as globals."""
        [(member, local_name), *_] = self.local_names.items()
        if not self.kata.usual_globals or local_name not in self.functions:
            return ()
        arity = len(self.functions[local_name].args.args) - ("." in local_name)
        return self.kata.usual_globals if arity < stubs.count_parameters(self.kata, member) else ()

    def bind(self, module: ModuleType) -> Any:
        """Return the module's namespace, with the kata's members under the kata's own names."""
        for member in self._missing:
            _add_placeholder(module, member)
        for member, local_name in self.local_names.items():
            self._require_member(module, member, local_name)
        if [*self.local_names] == [*self.local_names.values()] and not self.global_parameters:
            return module
        names = dict(vars(module))
        for member, local_name in self.local_names.items():
            if "." not in member:
                names[member] = self._wrap_function(module, local_name)
            elif member.endswith(".__init__"):
                names[member.split(".")[0]] = self._wrap_class(module, local_name.split(".")[0])
        return SimpleNamespace(**names)

    def _wrap_function(self, module: ModuleType, local_name: str) -> Callable[..., Any]:
        class_name, _, name = local_name.rpartition(".")
        global_parameters = self.global_parameters

        def call_function(*args: Any, **kwargs: Any) -> Any:
            arity = len(args) - len(global_parameters)
            vars(module).update(zip(global_parameters, args[arity:]))
            receiver = getattr(module, class_name)() if class_name else module
            return getattr(receiver, name)(*self.adapt_arguments(args[:arity]), **kwargs)

        return call_function

    def _wrap_class(self, module: ModuleType, name: str) -> type:
        base = getattr(module, name)
        pairs = ((m.partition(".")[2], n.partition(".")[2]) for m, n in self.local_names.items())
        aliases = {method: getattr(base, local) for method, local in pairs if method != local}
        return type(name, (base,), aliases | {"__module__": base.__module__})

    def _find_local_name(self, member: str) -> str:
        if not self.kata.policy.leetcode_conventions:
            return member
        class_name, _, name = member.rpartition(".")
        if class_name:
            class_name = self._find_class(class_name)
            matches = self._find_matches(class_name, name)
            return self._find_entry_point(matches) or f"{class_name}.{name}"
        scopes = ["", "Solution", *reversed(self._classes)]
        matches = [match for scope in scopes for match in self._find_matches(scope, name)]
        return self._find_entry_point(matches) or self._find_only_public_method() or member

    def _find_matches(self, scope: str, name: str) -> list[str]:
        aliases = (name, self.kata.usual_names.get(name, name))
        candidates = (f"{scope}.{alias}".lstrip(".") for alias in aliases)
        return [candidate for candidate in candidates if candidate in self._implemented]

    def _find_entry_point(self, names: list[str]) -> str | None:
        """Prefer one that no other calls: `search` may have a helper named `binary_search`."""
        helpers = {b for a in names for b in names if a != b and self._has_reference(a, b)}
        return min(names, key=lambda name: name in helpers, default=None)

    def _has_reference(self, caller: str, callee: str) -> bool:
        class_name, _, name = callee.rpartition(".")
        field = "attr" if class_name else "id"
        return any(getattr(node, field, None) == name for node in ast.walk(self.functions[caller]))

    def _find_class(self, name: str) -> str:
        methods = [member.partition(".")[2] for member in self._members]
        by_name = [c for c in (name, self.kata.usual_names.get(name, name)) if c in self._classes]
        by_methods = [c for c in self._classes if all(self._find_matches(c, m) for m in methods)]
        return [*by_name, *by_methods, name][0]

    def _find_only_public_method(self) -> str | None:
        """Search `Solution`, excluding the helpers that its other methods call."""
        methods = {name: f for name, f in self.functions.items() if name.startswith("Solution.")}
        helpers = {
            node.attr
            for method in methods.values()
            for node in ast.walk(method)
            if isinstance(node, ast.Attribute) and node.attr != method.name
        }
        public = [name for name, method in methods.items() if method.name[0] != "_"]
        if len(public) > 1:
            public = [name for name in public if methods[name].name not in helpers]
        return public[0] if len(public) == len(self._members) == 1 else None

    def _require_member(self, module: ModuleType, member: str, local_name: str) -> None:
        scope: Any = module
        for name in local_name.split("."):
            if not callable(getattr(scope, name, None)):
                unbound = sorted(self.functions.keys() - self.local_names.values())
                similar = get_close_matches(local_name, unbound, n=1, cutoff=0.5)
                notes = [f"Is `{other}` meant to be it?" for other in similar]
                notes.append(f"`kata show {self.kata.name}` has the names and signatures.")
                line = self.functions[similar[0]].lineno if similar else None
                missing = name if scope is module else member
                raise Fault("error", f"`{missing}` is missing", *notes, line=line)
            scope = getattr(scope, name)


def find_started_level(kata: Kata, tree: ast.Module) -> int:
    """Return the last level that adds a member which the file defines."""
    missing = set(_find_missing_members(kata, tree))
    return max(k.level for k in kata.list_levels() if set(stubs.list_new_members(k)) - missing)


def _find_missing_members(kata: Kata, tree: ast.Module) -> list[str]:
    """Return the members that later levels add, and that the file does not define.

    The stub has no placeholder for them.
    """
    if kata.level == 1:
        return []
    first_members = stubs.list_required_members(kata.get_level(1))
    global_names = set(map(definitions.get_defined_name, tree.body))
    collect_attributes = cache(partial(_collect_attributes, tree))

    def is_defined(member: str) -> bool:
        name, _, method = member.partition(".")
        return name in global_names and (not method or method in collect_attributes(name))

    later_members = (m for m in stubs.list_required_members(kata) if m not in first_members)
    return [member for member in later_members if not is_defined(member)]


def _collect_attributes(tree: ast.Module, class_name: str) -> set[str | None]:
    """Return what the class defines, inherits or is assigned, through any alias or factory."""
    attributes: set[str | None] = {"__init__"}
    names = [class_name]
    for name in names:  # breadth-first search: the list is also the queue
        for statement in tree.body:
            match statement:
                case ast.Assign([ast.Attribute(ast.Name(owner), attribute)]) if owner == name:
                    attributes.add(attribute)
                case _ if definitions.get_defined_name(statement) == name:
                    sources: list[ast.AST] = [statement]
                    if isinstance(statement, ast.ClassDef):
                        sources = [*statement.bases, *statement.decorator_list]
                    classes = (n for n in ast.walk(statement) if isinstance(n, ast.ClassDef))
                    for node in (node for each in classes for node in each.body):
                        attributes.add(definitions.get_defined_name(node))
                        attributes.update(
                            *map(definitions.collect_names, getattr(node, "targets", ()))
                        )
                    names += set().union(*map(definitions.collect_names, sources)) - set(names)
    return attributes


def _add_placeholder(module: ModuleType, member: str) -> None:
    def raise_missing(*_: object, **__: object) -> NoReturn:
        raise MemberMissing(member)

    class_name, _, name = member.rpartition(".")
    if class_name and not hasattr(module, class_name):
        setattr(module, class_name, type(class_name, (), {}))
    setattr(getattr(module, class_name) if class_name else module, name, raise_missing)
