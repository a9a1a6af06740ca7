"""Keep the tests and example calls at the top level of a file from failing its import."""

import ast
import re
from collections.abc import Collection

from dojo.content import definitions
from dojo.content.catalog import Kata
from dojo.execution.restrictions import NameResolver, find_reachable, list_entry_points

_TEST_RUNNERS = {"unittest.main", "pytest.main", "doctest.testmod"}
_MAY_RUN_TESTS = re.compile("unittest|pytest|doctest")
_DEFINITION_TYPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def find_self_test_lines(kata: Kata, tree: ast.Module) -> set[int]:
    """Return the lines of the top-level statements that use the answer, and not vice versa."""
    statements = definitions.list_imported_statements(tree)
    executed = [node for node in statements if not isinstance(node, _DEFINITION_TYPES)]
    if not any(isinstance(node, ast.Call) for each in executed for node in ast.walk(each)):
        return set()
    names = list_entry_points(kata, tree)
    reachable, _ = find_reachable(statements, names)
    pending = {
        node: definitions.collect_names(node) for node in statements if node not in reachable
    }
    lines = set()
    while dependents := [node for node, used_names in pending.items() if used_names & names]:
        for node in dependents:
            del pending[node]
            names |= {definitions.get_defined_name(node) or ""}
            lines |= {node.lineno} if node in executed else set()
    return lines - {node.lineno for node in reachable}


def isolate_self_tests(tree: ast.Module, text: str, lines: Collection[int]) -> None:
    """Edit `tree`: skip calls of test runners, and ignore errors of the statements at `lines`."""
    if _MAY_RUN_TESTS.search(text):
        _TestRunnerRemover(tree).visit(tree)
    tree.body = [_suppress_errors(node) if node.lineno in lines else node for node in tree.body]


class _TestRunnerRemover(ast.NodeTransformer):
    """A runner would read the grader's `sys.argv` and `__main__`, and then exit."""

    def __init__(self, tree: ast.Module) -> None:
        self._resolver = NameResolver(tree.body, ())

    def visit_Expr(self, node: ast.stmt) -> ast.stmt:
        callees = (each.func for each in ast.walk(node) if isinstance(each, ast.Call))
        names = (name for callee in callees for name in self._resolver.resolve(callee, frozenset()))
        if _TEST_RUNNERS.isdisjoint(names):
            return node
        return ast.copy_location(ast.Pass(), node)

    visit_Raise = visit_Expr  # as in `raise SystemExit(pytest.main())`


def _suppress_errors(statement: ast.stmt) -> ast.stmt:
    error_types = ast.Tuple([ast.Name("Exception"), ast.Name("SystemExit")])
    wrapper = ast.Try([statement], [ast.ExceptHandler(error_types, None, [ast.Pass()])])
    return ast.fix_missing_locations(ast.copy_location(wrapper, statement))
