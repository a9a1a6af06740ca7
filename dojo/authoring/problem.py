"""Read a solved problem from a learner's file: its function, its statement and its brute force."""

import ast
import re
from dataclasses import dataclass

from dojo.content import definitions
from dojo.errors import UsageError
from dojo.execution.source import Source
from dojo.generators.source_features import SourceFeatures
from dojo.profiling import input_shapes, signatures
from dojo.profiling.signatures import Target
from dojo.profiling.strategy_source import Domain, render_strategy

_BRUTE_FORCE = re.compile(r"(?i)brute|naive|slow|oracle")


@dataclass(frozen=True)
class Problem:
    source: Source
    target: Target
    function: definitions.Function
    statement: str
    brute_force: Target | None
    domain: Domain

    @property
    def strategies(self) -> list[str]:
        """The source of each parameter's strategy. Raises `UsageError` if one has none."""
        sources = []
        for parameter in self.target.parameters:
            label = f"`{parameter.name}` in {self.target.name}"
            if not parameter.type_spec:
                raise UsageError(f"There is no type annotation on {label}.")
            source = render_strategy(parameter.type_spec, parameter.name, self.domain)
            if not source or input_shapes.is_node_of_root(self.target, parameter):
                raise UsageError(f"Cannot generate a {parameter.type_spec} for {label}.")
            sources.append(source)
        return sources


def read_problem(source: Source, requested_name: str) -> Problem:
    functions = dict(definitions.iter_functions(source.tree))
    public_names = [name for name in functions if not re.search(r"(^|\.)(_|test_|main$)", name)]
    slow_name = next(filter(_BRUTE_FORCE.search, public_names), None)
    candidates = [name for name in public_names if name != slow_name]
    target = _find_target(source, requested_name or _select_name(source, candidates))
    function = functions[target.member_name]
    brute_force = _find_target(source, slow_name) if slow_name else None
    if not target.parameters or target.constructor_arity:
        raise UsageError(f"{target.name} must take its whole input as arguments.")
    if brute_force and len(brute_force.parameters) != len(target.parameters):
        raise UsageError(f"{slow_name} and {target.name} take different numbers of arguments.")
    classes = [n for n in source.tree.body if definitions.get_defined_name(n) == target.class_name]
    documented = [function, *(n for n in classes if isinstance(n, ast.ClassDef))]
    docstrings = [*map(ast.get_docstring, documented), ast.get_docstring(source.tree)]
    if not (statement := "\n\n".join(filter(None, reversed(docstrings)))):
        raise UsageError(f"{target.name} has no docstring. Write the statement there.")
    domain = _infer_domain(statement, target, source.tree)
    return Problem(source, target, function, statement, brute_force, domain)


def _find_target(source: Source, name: str) -> Target:
    return signatures.find_targets(source.tree, name, source.path.name)[0]


def _select_name(source: Source, names: list[str]) -> str:
    """Return the function or method of `Solution` that no other calls."""
    functions = dict(definitions.iter_functions(source.tree))
    names = [name for name in names if name.startswith("Solution.")] or [
        name for name in names if "." not in name
    ]
    helpers = {
        helper
        for name in names
        for helper in signatures.find_called_names(functions[name]) - {functions[name].name}
    }
    entry_points = [name for name in names if functions[name].name not in helpers]
    documented = [name for name in entry_points if ast.get_docstring(functions[name])]
    match documented or entry_points:
        case []:
            raise UsageError(f"{source.path.name} has no public function and no `class Solution`.")
        case [name]:
            return name
        case several:
            example = f"--from {source.path.name}::{several[0]}"
            raise UsageError(f"Which of {', '.join(several)} is the answer? Name it: {example}")


def _infer_domain(statement: str, target: Target, tree: ast.Module) -> Domain:
    """Apply the preconditions that statements commonly give in words."""

    def has_phrase(pattern: str) -> bool:
        return bool(re.search(pattern, statement, re.IGNORECASE))

    is_numeric = input_shapes.has_only_numeric_parameters(target)
    low = 0 if is_numeric else -3
    if has_phrase(r"non-?negative|\b0 *(<=|≤) *\w+\["):
        low = 0
    elif has_phrase(r"\bpositive (int|num)|\b1 *(<=|≤) *(\w+\[" + (r"|\w)" if is_numeric else ")")):
        low = 1
    strings = "".join(SourceFeatures.from_tree(tree).strings)
    has_symbols_only = strings and not re.search("[a-z]", strings) and not has_phrase("letter")
    return Domain(
        numbers=f"st.integers({low}, {20 if is_numeric else 9})",
        letters="".join(dict.fromkeys(strings if has_symbols_only else "abc" + strings)),
        is_non_empty=has_phrase(
            r"non-?empty (list|array|string|tree)|\b1 *(<=|≤) *(len|n\b|\w+\.len)"
        ),
        is_sorted=has_phrase(
            r"(?<!return a )(?<!return the )\bsorted (list|array|int)|\bis sorted\b"
        ),
        is_distinct=has_phrase(r"(list|array) of (distinct|unique)|\bare (distinct|unique)"),
    )
