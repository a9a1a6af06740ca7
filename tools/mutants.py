"""Mutate each solution, and list the mutants that its drill does not kill.

A survivor calls for a stronger drill, unless it is still a correct answer: then it is listed, with
the reason, under [equivalent] in tests/attempts/KATA.toml.
"""

import ast
import json
from collections import Counter
from collections.abc import Iterator

import click

from dojo.content import catalog, definitions
from dojo.content.attempts import load_equivalent_mutants
from dojo.content.catalog import Kata
from dojo.execution.source import Source
from dojo.grading.edits import OperatorTable, generate_mutations
from dojo.workers.pool import grade_all

_OPERATORS: OperatorTable = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.Div: [ast.Mult],
    ast.FloorDiv: [ast.Mult],
    ast.Mod: [ast.FloorDiv],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE],
    ast.LtE: [ast.Lt],
    ast.Gt: [ast.GtE],
    ast.GtE: [ast.Gt],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}
_NAMES = {"min": ["max"], "max": ["min"], "any": ["all"], "all": ["any"]}


def _generate_changes(node: ast.AST) -> Iterator[tuple[str, object]]:
    """Yield (field, new value) for each mutation of `node`."""
    match node:
        case ast.If():
            yield "test", ast.Constant(False)
        case ast.Expr(ast.Call()):
            yield "value", ast.Constant(None)
        case ast.Constant(float()):
            pass
        case _:
            yield from (mutation[1:] for mutation in generate_mutations(node, _OPERATORS, _NAMES))


def generate_mutants(kata: Kata) -> dict[str, str]:
    """Return the text of each mutant, by a label that survives edits elsewhere in the file."""
    tree = Source.from_reference(kata).tree
    mutants: dict[str, str] = {}
    label_counts: Counter[str] = Counter()
    for name, function in definitions.iter_functions(tree):
        for statement, node in _iter_executable_nodes(function.body):
            for field, value in _generate_changes(node):
                before, original = _format_header(statement), getattr(node, field)
                setattr(node, field, value)
                is_removal = isinstance(node, ast.If | ast.Expr)
                label = (
                    f"{name}: {f'without {before}' if is_removal else _format_header(statement)}"
                )
                label_counts[label] += 1
                suffix = f" ({label_counts[label]})" if label_counts[label] > 1 else ""
                mutants[label + suffix] = ast.unparse(tree)
                setattr(node, field, original)
    return mutants


def _iter_executable_nodes(body: list[ast.stmt]) -> Iterator[tuple[ast.stmt, ast.AST]]:
    """Yield each executable node, with its innermost enclosing statement."""
    queue: list[tuple[ast.stmt, ast.AST]] = [(statement, statement) for statement in body]
    for statement, node in queue:  # breadth first: the loop appends to it
        if isinstance(node, ast.Raise | ast.arguments):
            continue
        yield statement, node
        for child in ast.iter_child_nodes(node):
            if child not in (getattr(node, "annotation", None), getattr(node, "returns", None)):
                queue.append((child if isinstance(child, ast.stmt) else statement, child))


def _format_header(statement: ast.stmt) -> str:
    return ast.unparse(statement).partition("\n")[0]


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
@click.option("--match", default="", help="Only the mutants whose label contains this.")
@click.option("--jobs", type=int, help="Mutants graded at once; the default is one a core.")
def main(names: tuple[str, ...], match: str, jobs: int | None) -> None:
    totals: Counter[str] = Counter()
    for kata in catalog.select_katas(names or catalog.get_katas()):
        equivalent = load_equivalent_mutants(kata)
        texts = generate_mutants(kata)
        for label in equivalent.keys() - texts.keys():
            click.echo(f"{kata.name}: listed as equivalent, but no longer a mutant: {label}")
            totals["unexplained"] += 1
        labels = {
            Source(kata.solution_path, t): label for label, t in texts.items() if match in label
        }
        for source, verdict in grade_all(((kata, s) for s in labels), jobs, shrink=False):
            label = labels[source]
            survived, listed = verdict.verdict == "solved", label in equivalent
            if survived == listed:
                totals["equivalent" if survived else "killed"] += 1
                continue
            totals["unexplained"] += 1
            problem = "survives" if survived else "listed as equivalent, but killed"
            click.echo(f"{kata.name}: {problem}: {json.dumps(label)}")
    click.echo(", ".join(f"{totals[k]} {k}" for k in ("killed", "equivalent", "unexplained")))
    raise SystemExit(1 if totals["unexplained"] else 0)


if __name__ == "__main__":
    main()
