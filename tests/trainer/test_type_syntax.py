"""Every reader of annotations understands `type` aliases, type parameters and deferred names."""

import ast
from dataclasses import replace

import numpy as np
import pytest
from numpy.typing import NDArray

from dojo.content import catalog, definitions, stubs
from dojo.content.approaches import load_approaches
from dojo.content.catalog import Kata
from dojo.grading.call_parser import parse_calls
from dojo.profiling import signatures
from dojo.views.study import render_statement
from dojo.workers.pool import grade
from solutions.merge_k_lists import ListNode

type Matrix[T] = NDArray[T]
type FloatMatrix = Matrix[np.float64]
type Head = ListNode | None
type Many[T] = list[T]
type Nested = int | list[Nested]

SOLUTION = '''"""Transpose a grid."""

from collections.abc import Sequence

type Grid[T] = Sequence[Row[T]]
type Row[T] = list[T]
type _Cache = dict[int, int]


def transpose[T](grid: Grid[T]) -> Grid[T]:
    """Return the columns."""
    return [*map(list, zip(*grid))]
'''
APPROACHES = """type _Index = int


def by_index[T](grid):
    column: _Index
    return [[row[column] for row in grid] for column in range(len(grid[0]))]
"""


@pytest.fixture
def generic_kata(tmp_path, monkeypatch):
    for attribute, text in {"solution_path": SOLUTION, "approaches_path": APPROACHES}.items():
        path = tmp_path / f"{attribute}.py"
        path.write_text(text)
        monkeypatch.setattr(Kata, attribute, path)
    return replace(catalog.find_kata("two_sum"), name="transpose")


def test_a_stub_keeps_the_aliases_that_its_signatures_need(generic_kata):
    stub = stubs.build_stub(generic_kata)
    assert "type Grid[T] =" in stub and "type Row[T] =" in stub and "import Sequence" in stub
    assert "_Cache" not in stub


def test_an_alias_does_not_count_as_started(generic_kata):
    assert definitions.is_unimplemented(
        ast.parse(stubs.build_stub(generic_kata) + "type Pair = tuple[int, int]")
    )


def test_the_statement_shows_aliases_and_highlights_a_generic_signature(generic_kata):
    text = render_statement(generic_kata)
    bold = [text.plain[span.start : span.end] for span in text.spans if span.style == "bold"]
    assert "type Row[T] = list[T]" in text.plain
    assert "def transpose[T](grid: Grid[T]) -> Grid[T]:" in bold


def test_an_approach_includes_the_aliases_that_it_uses(generic_kata):
    [approach] = load_approaches(generic_kata)
    assert approach.code.startswith("type _Index = int")


def parse_argument(monkeypatch, name, annotation, literal):
    def function(argument: annotation): ...

    kata = catalog.find_kata(name)
    [target, *_] = stubs.list_public_names(kata)
    monkeypatch.setattr(kata.import_solution(), target, function)
    [call] = parse_calls(kata, f"{target}({literal})")
    return call.args[0]


def test_a_typed_call_builds_an_array_through_aliases(monkeypatch):
    assert parse_argument(monkeypatch, "softmax", FloatMatrix, "[[1, 2]]").dtype == float


def test_a_typed_call_builds_nodes_through_aliases(monkeypatch):
    heads = parse_argument(monkeypatch, "merge_k_lists", Many[Head], "[[1, 2], [3]]")
    assert [head.val for head in heads] == [1, 3]


def test_a_typed_call_accepts_a_recursive_alias(monkeypatch):
    assert parse_argument(monkeypatch, "merge_k_lists", Nested, "[1, [2]]") == [1, [2]]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("type Words = list[str]\ndef f(x: Words): ...", "list[str]"),
        ("type Grid[T] = list[list[T]]\ndef f(x: Grid[str]): ...", "list[list[str]]"),
        ("type Row[E] = list[E]\ndef f(x: Row): ...", "list[int]"),
        ("type Row[T] = list[T]\ndef f[T: str](x: Row[Row[T]]): ...", "list[list[str]]"),
        ("def f[K](x: list[K]): ...", "list[int]"),
        ("def f[S: (str, bytes)](x: S): ...", "str"),
        ("class Solution[V]:\n type Row = list[V]\n def f(self, x: Row): ...", "list[int]"),
        ("def f(x: Later): ...\ntype Later = set[int]", "set[int]"),
    ],
)
def test_measure_resolves_aliases_and_type_parameters(source, expected):
    [target] = signatures.find_targets(ast.parse(source), "f", "file.py")
    assert str(target.parameters[0].type_spec) == expected


def test_an_answer_may_annotate_with_undefined_names(tmp_path):
    path = tmp_path / "attempt.py"
    path.write_text(
        "type Numbers[T] = Undefined[T]\n"
        "def contains_duplicate[T: AlsoUndefined](nums: Numbers[T]) -> Missing:\n"
        "    return len(set(nums)) < len(nums)\n"
    )
    assert grade(catalog.find_kata("contains_duplicate"), path).verdict == "solved"
