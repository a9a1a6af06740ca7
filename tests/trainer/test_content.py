"""Every kata is complete and well formed. Each assertion message says how to fix it."""

import ast
import re
import sys
from typing import get_args

import pytest

from dojo.checks.cases import get_cases
from dojo.checks.context import GradingContext
from dojo.checks.recorder import CallRecorder
from dojo.content import catalog, definitions, stubs
from dojo.content.approaches import load_approaches
from dojo.execution.attempt import Attempt
from dojo.execution.runner import EXTENDED_RECURSION_LIMIT
from dojo.execution.source import Source
from dojo.meter.program import override_recursion_limit
from dojo.results import FailureKind
from dojo.values.copying import convert_to_lists
from dojo.values.formatting import show
from tools.attempts import get_specs, load_attempts

ROOT = catalog.get_content_root()
LEVELS = [level for kata in catalog.get_katas().values() for level in kata.list_levels()]


@pytest.fixture(params=LEVELS, ids=lambda kata: kata.solution_path.stem)
def entry(request):
    """Each kata, at each of its levels."""
    return request.param


def load_solution(entry):
    return Source(entry.solution_path, entry.solution_path.read_text(encoding="utf-8"))


def test_each_solution_and_drill_is_in_the_manifest():
    solutions = {path.stem for path in ROOT.glob("solutions/*.py")}
    drills = {path.stem.removeprefix("test_") for path in ROOT.glob("tests/drills/test_*.py")}
    assert solutions == drills == set(catalog.get_katas()), "add the missing file or manifest entry"


def test_the_manifest_entry_is_complete(entry):
    assert len(entry.hints) == 3, "give three hints: a nudge, the key idea, an outline"
    assert len(entry.follow_ups) in (2, 3), "give two or three follow-up questions"
    assert all(each.answer for each in entry.follow_ups), "answer each follow-up question"
    assert entry.idea, "give the reference's idea in a sentence"
    for level in entry.levels or [entry]:
        assert 5 <= level.par_minutes <= 45, "a level takes from 5 to 45 minutes"
    assert entry.track != "practical" or entry.par_minutes <= 90, "it must fit a 90-minute mock"
    assert entry.priority in (1, 2, 3) or not entry.leetcode, "give its priority"


def test_a_follow_up_names_only_another_kata(entry):
    names = {each.kata_name for each in entry.follow_ups} - {None}
    assert names <= catalog.get_katas().keys() - {entry.name}


def test_the_solution_states_the_problem(entry):
    tree = load_solution(entry).tree
    assert "Budget" in stubs.build_stub(entry) or entry.levels, "state the Budget"
    assert ">>>" in stubs.build_level_statement(entry), "give a worked example as a doctest"
    public = dict(definitions.iter_functions(tree))
    for member in stubs.list_required_members(entry):
        if "__init__" not in member:
            assert ast.get_docstring(public[member]), f"give {member} a docstring, or a leading _"


def test_the_prose_of_the_statement_fits_a_terminal(entry):
    lines = "\n".join(stubs.build_stub(entry).split('"""')[1::2]).splitlines()
    prose = [line for line in lines if not line.lstrip().startswith((">>>", "..."))]
    assert [line for line in prose if len(line) > 80] == []


def test_the_restrictions_are_a_paragraph_of_their_own(entry):
    paragraphs = ast.get_docstring(stubs.parse_stub(entry)).split("\n\n")
    has_restrictions = bool(entry.libraries or entry.off_limits)
    assert paragraphs[-1].startswith(("You may use", "Off limits")) == has_restrictions


def test_the_solution_imports_only_allowed_modules(entry):
    for node in ast.walk(load_solution(entry).tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = (getattr(node, "module", None) or node.names[0].name).partition(".")[0]
            assert module in sys.stdlib_module_names or module in entry.libraries


def test_the_stub_runs_and_is_unimplemented(entry):
    text = stubs.build_stub(entry)
    assert definitions.is_unimplemented(ast.parse(text))
    assert "# " not in re.sub(r'"""[\s\S]*?"""', "", text), "keep comments out of the public part"
    attempt = Attempt(entry, Source(entry.solution_path, text))
    attempt.load(metered=False)
    name_conflicts = set(stubs.list_required_members(entry)) & set(
        dir(CallRecorder(GradingContext(attempt)))
    )
    assert not name_conflicts, "the `kata` fixture has attributes of these names: rename them"


def test_the_drill_has_examples_properties_and_a_budget(entry):
    all_cases = [*map(get_cases, get_specs(entry))]
    assert any(cases.examples for cases in all_cases), "the doctests call no drill's function"
    if all(spec.is_concurrent for spec in get_specs(entry)):
        return  # it has scenarios instead
    assert any(len(cases.drawn + cases.samples) >= 10 for cases in all_cases), (
        "give `inputs` that are allowed"
    )
    levels = catalog.find_kata(entry.name).list_levels()
    specs = [spec for level in levels for spec in get_specs(level)]
    assert any(spec.time_budgets for spec in specs), "give a `time` budget"


@override_recursion_limit(EXTENDED_RECURSION_LIMIT)
def test_the_drill_uses_only_allowed_inputs(entry):
    for spec in get_specs(entry):
        cases = get_cases(spec)
        assert spec.allows or spec.is_concurrent or not entry.policy.constrained_inputs, (
            "define `allows` from the statement's constraints"
        )
        budgets = (*spec.time_budgets, *spec.space_budgets)
        shape_size_pairs = [(shape, n) for b in budgets for shape in b.on for n in b.input_sizes]
        shaped_cases = filter(
            None,
            (cases.get_shaped_case(*pair) for pair in (*shape_size_pairs, *spec.large.items())),
        )
        for case in (*cases.examples, *cases.edges, *shaped_cases):
            assert case.is_allowed, f"{spec.target} is not allowed {show(case.args)}"


def test_a_reported_call_can_be_evaluated_in_the_solution(entry):
    attempt = Attempt(entry, load_solution(entry))
    for spec in get_specs(entry):
        cases = get_cases(spec)
        for case in (*cases.examples, *cases.edges, *cases.drawn[-3:]):
            if spec.is_concurrent or case.script or case.expected.error:
                continue
            *setup_lines, call = attempt.format_calls(case.calls)
            names = dict(vars(attempt.load(metered=False)))
            exec("\n".join(setup_lines), names)
            run = attempt.runner.run(
                attempt.runner.create_executor(attempt.code), case.calls, attempt.limits
            )
            pasted = eval(call, names)
            assert show(convert_to_lists(pasted)) == show(convert_to_lists(run.result)), call


def test_a_level_keeps_the_members_of_the_previous_one(entry):
    members = set(stubs.list_required_members(entry))
    assert all(members.issuperset(stubs.list_required_members(k)) for k in entry.list_levels())


@pytest.mark.parametrize("entry", catalog.get_katas().values(), ids=lambda kata: kata.name)
def test_there_are_attempts_to_audit(entry):
    attempts = load_attempts(entry)
    assert {attempt.expected for attempt in attempts} <= {"right", "remark", *get_args(FailureKind)}
    correct_count = sum(attempt.is_correct for attempt in attempts)
    assert correct_count >= 1 and len(attempts) - correct_count >= 4, "add 1 correct, 4 incorrect"
    labeled_names = {attempt.name for attempt in attempts}
    for approach in load_approaches(entry):
        assert approach.idea, f"give {approach.name} its idea as a docstring"
        assert approach.name in labeled_names, f"give {approach.name} a verdict among the attempts"


def test_the_notes_name_the_kata(entry):
    text = (ROOT / "NOTES.md").read_text(encoding="utf-8")
    is_named = re.search(rf"\b{entry.name}\b", text)
    assert is_named, "give it a section, or name it in its pattern's"
