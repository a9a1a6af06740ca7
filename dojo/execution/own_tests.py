"""Find the learner's own tests in a file, without running it."""

import ast
import re
from dataclasses import dataclass

from dojo.content import definitions
from dojo.content.catalog import Kata
from dojo.content.definitions import Function
from dojo.execution.restrictions import find_reachable, list_entry_points
from dojo.execution.source import Source

_MAY_HAVE_TESTS = re.compile(r"[Aa]ssert|def +test|raises\(")
_ASSERTING_CALL = re.compile(r"assert|raises$")  # such as `assert_allclose`


@dataclass(frozen=True)
class ModulePlan:
    """How to import a file so that each of its tests runs once."""

    statements: list[ast.stmt]  # the top level, with the body of a main block that has tests
    assertions: set[ast.stmt]  # those of `statements` that are tests by themselves
    test_names: set[str]  # the functions and classes for pytest to collect


def has_tests(kata: Kata, source: Source) -> bool:
    if not _MAY_HAVE_TESTS.search(source.text):
        return False
    plan = plan_module(kata, source.tree)
    return bool(plan.assertions or plan.test_names)


def plan_module(kata: Kata, tree: ast.Module) -> ModulePlan:
    top_level = definitions.list_imported_statements(tree)
    reachable, _ = find_reachable(top_level, list_entry_points(kata, tree))
    main_block = [
        node
        for guard in tree.body
        if isinstance(guard, ast.If) and guard not in top_level
        for node in guard.body
    ]
    others = [node for node in (*top_level, *main_block) if node not in reachable]
    defined = {node.name: node for node in others if isinstance(node, Function | ast.ClassDef)}
    test_names = {name for name, node in defined.items() if _is_test(node, tree)}
    executed = [node for node in others if not isinstance(node, Function | ast.ClassDef)]
    test_calls = [node for node in executed if definitions.collect_names(node) & test_names]

    helpers: set[str] = set()  # the functions that assert, directly or through another

    def is_asserting(node: ast.stmt) -> bool:
        return any(map(_is_assertion, ast.walk(node))) or bool(
            definitions.collect_names(node) & helpers
        )

    candidates = defined.keys() - test_names
    while new := {name for name in candidates - helpers if is_asserting(defined[name])}:
        helpers |= new
    assertions = {node for node in executed if node not in test_calls and is_asserting(node)}
    if not any(n in assertions or getattr(n, "name", "") in test_names for n in main_block):
        main_block = []
    statements = [node for node in (*top_level, *main_block) if node not in test_calls]
    return ModulePlan(sorted(statements, key=lambda node: node.lineno), assertions, test_names)


def _is_test(node: ast.stmt, tree: ast.Module) -> bool:
    """Follow pytest's rules, but take `test_case(nums, expected)` for a helper if it is called."""
    if isinstance(node, ast.ClassDef):
        has_test_method = any(getattr(each, "name", "").startswith("test") for each in node.body)
        return has_test_method or (node.name.startswith("Test") and bool(node.bases))
    assert isinstance(node, Function)
    return node.name.startswith("test") and not any(
        isinstance(call, ast.Call)
        and getattr(call.func, "id", None) == node.name
        and (call.args or call.keywords)
        for call in ast.walk(tree)
    )


def _is_assertion(node: ast.AST) -> bool:
    match node:
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
            return bool(_ASSERTING_CALL.match(name))
        case ast.Raise(ast.Name(name) | ast.Call(ast.Name(name))):
            return name == "AssertionError"
    return isinstance(node, ast.Assert)
