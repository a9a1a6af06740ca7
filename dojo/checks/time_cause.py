"""Say why an attempt is too slow: repeated work, nested loops, or a built-in inside a loop."""

import ast
from collections.abc import Iterator, Sequence

from dojo.checks import repeated_work
from dojo.checks.budgets import FAST_RUN_STEPS, ScalingBenchmark
from dojo.meter.steps import StepProfile

_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_Scope = ast.FunctionDef | ast.For | ast.While | _Comprehension
_MIN_REPEAT_COUNT = 10  # fewer repeats explain nothing
_MAX_TRACED_STEPS = 1_500_000  # of a rerun that watches two lines


def explain_slowness(
    benchmark: ScalingBenchmark, profile: StepProfile, profiles: Sequence[StepProfile]
) -> tuple[int | None, list[str]]:
    """Return the line to show and the notes on `profile`. `profiles` are by increasing size."""
    if not (line := profile.hottest_line):
        return None, []
    tree, shape = benchmark.context.attempt.source.tree, benchmark.create_trial(0).description
    scopes = _find_scopes(tree, line)
    for n, repetition in _find_repetitions(benchmark, scopes, profiles):
        count = f"{'at least ' if repetition.is_partial else ''}{repetition.count:,} times"
        note = f"{_capitalize_text(repetition.subject)} {count}{repetition.advice}."
        return repetition.line or line, [f"At n = {n:,}, on {shape}:", note]
    share = profile.by_line[line] / profile.steps
    notes = [f"{share:.0%} of the work at n = {profile.n:,}, on {shape}."]
    builtin_cost = profile.describe_builtin_cost(line)
    if builtin_cost:  # the header of a `for` loop runs once
        scopes = [s for s in scopes if not (isinstance(s, ast.For) and s.lineno == line)]
    nesting = _describe_nesting(tree, scopes, profile)
    return line, notes + ([*filter(None, [builtin_cost, nesting])] or [profile.explain_line(line)])


def _find_repetitions(
    benchmark: ScalingBenchmark, scopes: list[ast.AST], profiles: Sequence[StepProfile]
) -> Iterator[tuple[int, repeated_work.Repetition]]:
    if not benchmark.formula.is_polynomial or benchmark.create_trial(profiles[0].n).call_count > 1:
        return  # backtracking revisits states by design, and so do separate calls of a method
    for scope in scopes:
        limit = _MAX_TRACED_STEPS if isinstance(scope, ast.While) else FAST_RUN_STEPS
        n = max((p.n for p in profiles if p.finished and p.steps < limit), default=profiles[0].n)
        trial, repetition = benchmark.create_trial(n), None
        if isinstance(scope, ast.While):
            repetition = repeated_work.find_reexpanded_state(trial, scope, limit)
        elif isinstance(scope, ast.FunctionDef):
            repetition = repeated_work.find_recomputed_call(trial, scope, limit)
        if repetition:
            yield n, repetition


def _find_scopes(tree: ast.Module, line: int) -> list[ast.AST]:
    """Return the innermost function that contains `line`, and then its loops that do."""
    scopes: list[ast.AST] = []
    for node in ast.walk(tree):  # breadth-first, so a parent precedes its children
        if isinstance(node, _Scope) and node.lineno <= line <= (node.end_lineno or 0):
            if isinstance(node, ast.FunctionDef):
                scopes = [node]
            elif not scopes or node in ast.walk(scopes[-1]):
                scopes.append(node)
    return scopes


def _describe_nesting(tree: ast.Module, scopes: list[ast.AST], profile: StepProfile) -> str:
    """List each scope that at least doubles the count of the one that it runs in."""
    clauses, outer_count = list[str](), 1
    calls = _find_calls(tree, scopes[0], profile) if scopes else []
    if len(scopes) == 1 and isinstance(scopes[0], ast.FunctionDef) and not calls:
        return ""  # only the drill calls this function
    for scope in [*_find_calling_scopes(tree, scopes, calls), *scopes]:
        subject, count = _count_repeats(scope, profile)
        if count >= 2 * outer_count:
            clauses.append(f"{subject} {count:,} times{' in total' if clauses else ''}")
            outer_count = count
    if outer_count < _MIN_REPEAT_COUNT:
        return ""
    ending = "" if profile.finished else ", before the step limit"
    return f"{_capitalize_text('; inside it, '.join(clauses))}{ending}."


def _find_calls(tree: ast.Module, function: ast.AST, profile: StepProfile) -> list[ast.Call]:
    """Return the calls of `function` on lines that ran."""
    calls = []
    for node in ast.walk(tree) if isinstance(function, ast.FunctionDef) else ():
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(ast.Name("self"), name)):
                if name == getattr(function, "name", "") and profile.by_line[node.lineno]:
                    calls.append(node)
    return calls


def _find_calling_scopes(
    tree: ast.Module, scopes: list[ast.AST], calls: list[ast.Call]
) -> list[ast.AST]:
    """Return the scopes that repeat the only non-recursive one of `calls`."""
    external = [call for call in calls if call not in ast.walk(scopes[0])]
    if len(external) != 1:
        return []
    [call] = external
    return [
        scope
        for scope in _find_scopes(tree, call.lineno)
        if call in ast.walk(scope) and call not in _list_header_nodes(scope)
    ]


def _list_header_nodes(scope: ast.AST) -> list[ast.AST]:
    """Return the nodes of a loop that are evaluated once, before its first iteration."""
    header = scope.generators[0] if isinstance(scope, _Comprehension) else scope
    return [*ast.walk(header.iter)] if isinstance(header, ast.For | ast.comprehension) else []


def _capitalize_text(text: str) -> str:
    return text[0].upper() + text[1:]


def _count_repeats(scope: ast.AST, profile: StepProfile) -> tuple[str, int]:
    """Return a subject and verb for `scope`, and how often its body ran."""
    blocks, loops = [*zip(profile.layout.blocks, profile.hits)], profile.layout.loops
    if isinstance(scope, ast.FunctionDef):
        first = scope.body[-1 if len(scope.body) == 1 else bool(ast.get_docstring(scope))]
        count = next((hits for lines, hits in blocks if first.lineno in lines), 0)
        return f"`{scope.name}` is called", count
    if isinstance(scope, ast.For | ast.While):
        counts = (profile.hits[block] for block in loops if loops[block].start == scope.lineno)
        return f"the loop on line {scope.lineno} iterates", max(counts, default=0)
    assert isinstance(scope, _Comprehension)
    line = scope.generators[-1].target.lineno
    counts = (hits for lines, hits in blocks if lines == (line,))
    return f"the comprehension on line {line} iterates", max(counts, default=0)
