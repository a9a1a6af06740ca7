"""Grade the time complexity that the learner typed against the one that was measured."""

import ast
import re
from collections.abc import Iterator
from itertools import permutations, product
from typing import Literal

from dojo.complexity.big_o import has_same_growth, list_variables, parse_expression
from dojo.content import definitions, stubs
from dojo.content.catalog import Kata

# "ambiguous": true or false depending on what the answer's variables denote.
type Grade = Literal["right", "wrong", "ambiguous", "unreadable"]

_MAX_LENGTH = 200
_MAX_VARIABLES = 5
_CLASS_NAMES = {
    "constant": "1",
    "logarithmic": "log n",
    "linear": "n",
    "linearithmic": "n log n",
    "loglinear": "n log n",
    "quadratic": "n^2",
    "cubic": "n^3",
}
_SIZE_WORDS = {"nodes", "edges", "vertices", "length", "size", "rows", "cols", "cells", "height"}
_BIG_O = r"(?:\b(?:big[- ]?)?[oθ]|\btheta|^0)\s*(?=\()"
_QUALIFIER = (
    r"\b(?:time|where|with|for|per|since|because|as|in|on|and|amorti[sz]ed|average|worst|overall)\b"
)

# The same size in other variables, for every kata.
_EXPANSIONS = [("rows·cols", "cells"), ("cells", "(rows·cols)")]


def grade_answer(typed: str, measured: str, kata: Kata, function: str) -> Grade:
    """Grade `typed` as the time complexity of `function`, which measured O(`measured`)."""
    try:
        return _grade_formula(_extract_formula(typed), measured, kata, function)
    except ValueError, OverflowError:
        return "unreadable"


def _extract_formula(typed: str) -> str:
    """Drop the `O`, a space complexity and the prose around the formula."""
    if len(typed) > _MAX_LENGTH:
        raise ValueError(f"the answer is longer than {_MAX_LENGTH} characters")
    clauses = re.split(r"[,;](?![^(]*\))|\band\b(?![^(]*\))", typed.strip())
    text = next((each for each in clauses if not re.match(r"(?i)(?!.*time).*space", each)), "")
    if match := re.search(_BIG_O, text, re.IGNORECASE):
        text = re.sub(_BIG_O, "", text[match.start() :], flags=re.IGNORECASE)
        if re.search(r"\bor\b", text):
            raise ValueError("the answer gives several alternatives")
        text = re.sub(r"\)\s+[a-zA-Z][^()]*$", ")", text)
    text = re.sub(rf"(?i)^(?:\W*{_QUALIFIER}:?)+|{_QUALIFIER}(?![^(]*\)).*", "", text)
    return text.strip(" .?")


def _grade_formula(text: str, measured: str, kata: Kata, function: str) -> Grade:
    expected = parse_expression(measured)
    variables = list_variables(expected)
    class_name = re.sub(r"[\W_]", "", text.lower())
    if class_name in ("exponential", "factorial"):
        pattern = "!" if class_name == "factorial" else r"\^\D"
        if re.search(pattern, measured):
            return "right"
        return "ambiguous" if "!" in measured else "wrong"
    if class_name in _CLASS_NAMES:
        named = parse_expression(_CLASS_NAMES[class_name])
        if _can_match(expected, named, ["n"]):
            return "right"
        text = _CLASS_NAMES[class_name]

    parameters = _get_parameters(kata, function)
    known_names = {*parameters, *variables, *_SIZE_WORDS}
    answer = parse_expression(re.sub(r"(?i)^(\(?n)([23]\)?)$", r"\1^\2", text), known_names)
    names = list_variables(answer)
    is_prose = "(" not in text and not re.search(r"[*+^·]", text)
    if len(names) > _MAX_VARIABLES or (
        is_prose and any(len(name) > 1 and name not in known_names for name in names)
    ):
        return "unreadable"

    if _matches_measured(answer, expected, parameters):
        return "right"
    for equivalent in map(parse_expression, _list_equivalents(kata, measured)):
        if _matches_equivalent(answer, equivalent, variables):
            # The statement's n is the input itself, so it may not denote its number of bits.
            return "ambiguous" if names == variables == ["n"] else "right"
    conditional = map(parse_expression, kata.conditional_times)
    if any(_is_renaming(answer, formula) for formula in conditional):
        return "ambiguous"
    if len(names) > len(variables) > 0:
        return _grade_extra_variables(answer, expected, kata, function)
    if len(names) < len(variables) and set(variables) in ({"m", "n"}, {"rows", "cols"}):
        return "ambiguous" if _can_match(expected, answer, [*names]) else "wrong"
    return "wrong"


def _matches_measured(answer: ast.expr, expected: ast.expr, parameters: dict[str, str]) -> bool:
    names, variables = list_variables(answer), list_variables(expected)
    if names == variables:  # the statement's variables keep their meaning
        return has_same_growth(answer, expected, {name: name for name in names})
    if len(names) == len(variables) == 1 and names != ["n"]:
        annotations = " ".join(parameters.values())
        is_height = names[0] in ("h", "height", "depth") and "Node" in annotations
        is_scalar = parameters.get(names[0]) == "int" and set(parameters.values()) != {"int"}
        if is_scalar or (is_height and variables != ["h"]):
            return False
    return _is_renaming(answer, expected)


def _matches_equivalent(answer: ast.expr, equivalent: ast.expr, reserved: list[str]) -> bool:
    """Like `_is_renaming`, but an answer in the `reserved` variables alone is not renamed."""
    names, variables = list_variables(answer), list_variables(equivalent)
    if set(names) <= set(reserved) and (len(names) > 1 or names != ["n"]):
        return names == variables and has_same_growth(answer, equivalent, {v: v for v in names})
    return _is_renaming(answer, equivalent)


def _grade_extra_variables(
    answer: ast.expr, expected: ast.expr, kata: Kata, function: str
) -> Grade:
    """Grade an answer that distinguishes more sizes than the measurement does."""
    names, variables = list_variables(answer), list_variables(expected)
    if _can_match(answer, expected, [*variables]):
        # In n + m, either size may dominate. In n log k or n·k, it matters whether k grows.
        is_sum = _is_renaming(answer, parse_expression(" + ".join("abcde"[: len(names)])))
        return "right" if is_sum and "h" not in names else "ambiguous"
    annotations = " ".join(_get_parameters(kata, function).values())
    budget_sizes = {
        name
        for formula in stubs.get_stated_budgets(kata, function, "any")
        for name in list_variables(parse_expression(formula))
    }
    has_other_sizes = kata.libraries or re.search(r"\[(?:str|list|Sequence)", annotations)
    is_two_inputs = set(names) == {"m", "n"} and not has_other_sizes and len(budget_sizes) < 2
    if not is_two_inputs and _can_match(answer, expected, [*variables, None]):
        return "ambiguous"
    return "wrong"


def _list_equivalents(kata: Kata, measured: str) -> Iterator[str]:
    yield from kata.equivalent_times.get(measured, [])
    yield from (measured.replace(old, new) for old, new in _EXPANSIONS if old in measured)


def _is_renaming(answer: ast.expr, expected: ast.expr) -> bool:
    names, variables = list_variables(answer), list_variables(expected)
    return len(names) == len(variables) and any(
        has_same_growth(answer, expected, dict(zip(names, order)))
        for order in permutations(variables)
    )


def _can_match(left: ast.expr, right: ast.expr, targets: list[str | None]) -> bool:
    """Whether some mapping of the variables of `left` into `targets` gives `right`'s growth."""
    names = list_variables(left)
    allowed = [target for target in targets if target is None or target in list_variables(right)]
    return any(
        has_same_growth(left, right, dict(zip(names, choice)))
        for choice in product(allowed, repeat=len(names))
    )


def _get_parameters(kata: Kata, function: str) -> dict[str, str]:
    """The annotation of each parameter of `function`, or of its methods if it is a class."""
    return {
        parameter.arg.lower(): ast.unparse(parameter.annotation)
        for name, node in definitions.iter_functions(ast.parse(stubs.build_stub(kata)))
        if name.partition(".")[0] == function
        for parameter in node.args.args
        if parameter.annotation
    }
