"""Grading of the complexity that the learner types after a pass."""

import re

import pytest

from dojo.complexity.formula import Formula
from dojo.content import catalog, stubs
from dojo.session.complexity import grade_answer

# kata, measured, right answers, wrong answers, ambiguous answers
CASES = [
    (
        "course_schedule",
        "V + E",
        "O(n + m); O(N+E); |V|+|E|; linear; O(max(m,n))",
        "O(n^2); O(V*E); O(V); O(1)",
        "",
    ),
    (
        "course_schedule",
        "V + E",
        "O(numCourses + len(prerequisites)); O(V) + O(E)",
        "O(E log V)",
        "",
    ),
    ("count_components", "V + E", "O(V + E α(V))", "quadratic", ""),
    (
        "coin_change",
        "k·n",
        "O(amount * len(coins)); O(mn); O(m*n); O(S x n)",
        "O(amount); O(n^2); O(2^n); O(n+k)",
        "",
    ),
    (
        "two_sum",
        "n",
        "O(2n); n; O(len(nums)); Θ(N); linear time; O(n) time, O(1) space; "
        "O(1) space, O(n) time; O(n) where n is the length; O(n + log n); O(n) I think",
        "O(n²); n2; nlogn; O(26); O(target); O(n*m); sqrt(n); constant; exponential",
        "",
    ),
    (
        "merge_intervals",
        "n log n",
        "nlogn; n lg n; O(N log(N)); O(NlogN); O(26n + n log2 n); n*log(n); O(log n!)",
        "log n; O(n); n log log n; n log² n",
        "",
    ),
    (
        "three_sum",
        "n²",
        "n**2; O(n*n); n squared; O(n(n-1)/2); O(n^2 + n log n); quadratic",
        "O(n^3); O(n^2 log n); 2^n",
        "",
    ),
    ("min_stack", "1", "O(26); constant; O(1) amortized; amortized O(1)", "O(n); O(log n)", ""),
    (
        "merge_k_lists",
        "n log k",
        "O(n log(k)); O(N log m); O(nk log k)",
        "O(k log n); O(n log n); O(nk)",
        "",
    ),
    (
        "valid_anagram",
        "n",
        "O(len(s)); O(n + m); O(|s| + |t|); O(26 * n)",
        "O(n*m); O(n log n)",
        "O(min(m, n))",
    ),
    ("add_binary", "n", "O(max(m,n))", "O(mn)", ""),
    ("group_anagrams", "n", "O(n*k); O(mn); O(n)", "O(n^2)", "O(n k log k)"),
    (
        "number_of_islands",
        "rows·cols",
        "O(mn); O(MxN); O(n); O(len(grid) * len(grid[0]))",
        "O(m+n); O((mn)^2)",
        "O(n^2)",
    ),
    ("max_depth", "n", "O(nodes); O(V + E)", "O(h); O(log n)", ""),
    ("bst_common_ancestor", "h", "O(h); O(height); O(n)", "O(1); O(h^2)", "O(log n)"),
    (
        "subsets",
        "n·2^n",
        "n * 2**n; O(n2^n); O(2ⁿ·n); exponential",
        "O(2^n); O(n^2); O(n 4^n); O(n!)",
        "",
    ),
    ("permutations", "n·n!", "O(n * n!); O((n+1)!); factorial", "O(2^n); O(n^n)", ""),
    ("word_search", "cells·3^L", "O(m*n*3^k); O(N 3^L)", "O(mn)", "O(m*n*4^L)"),
    ("word_ladder", "n·k²", "O(M^2 * N); O(26 n L^2)", "O(n^2 k); O(nk)", ""),
    ("dijkstra", "(V + E) log V", "O(E log V); O((n+m) log n)", "O(V^2); O(V+E); O(V log E)", ""),
    ("count_one_bits", "log n", "O(1); O(32); O(log n); O(bits)", "O(n^2)", "O(n)"),
    ("modular_arithmetic", "√n", "sqrt(n); n^0.5; O(n^(1/2))", "O(n); O(log n)", ""),
    ("clone_graph", "V + E", "O(E); O(n + m)", "O(V); O(V^2)", ""),
    ("same_tree", "n", "O(min(n, m)); O(p + q)", "O(nm); O(h)", ""),
    ("rotate_image", "n²", "O(m*n)", "O(n^3)", "O(M)"),
    ("top_k_frequent", "n", "O(n + k)", "O(k); O(n^2)", "O(n log k)"),
]


def grade_for_kata(name, typed, measured):
    kata = catalog.find_kata(name)
    return grade_answer(typed, measured, kata, stubs.list_public_names(kata)[0])


@pytest.mark.parametrize(("name", "measured", "right", "wrong", "ambiguous"), CASES)
def test_answers_are_graded_in_any_notation(name, measured, right, wrong, ambiguous):
    groups = {"right": right, "wrong": wrong, "ambiguous": ambiguous}
    expected = {typed: key for key, group in groups.items() for typed in group.split("; ") if typed}
    assert {typed: grade_for_kata(name, typed, measured) for typed in expected} == expected


@pytest.mark.parametrize(
    "typed", ["dunno", "no idea", "O(n) or O(1)", "O(", "O()", "n +", "?", "(" * 999, "[/b]"]
)
def test_text_that_is_not_a_formula_is_unreadable(typed):
    assert grade_for_kata("two_sum", typed, "n") == "unreadable"


@pytest.mark.parametrize("kata", catalog.get_katas().values(), ids=lambda kata: kata.name)
def test_every_budget_is_right_in_other_letters_and_wrong_when_cubed(kata):
    for function in stubs.list_public_names(kata):
        for budget in stubs.get_stated_budgets(kata, function, "time"):
            letters = dict(zip(Formula(budget).variables, "pqyz"))
            renamed = re.sub(
                r"[A-Za-z]+", lambda word, to=letters: to.get(word[0], word[0]), budget
            )
            assert grade_answer(f"O({budget})", budget, kata, function) == "right"
            assert grade_answer(f"O({renamed})", budget, kata, function) == "right"
            if letters:
                assert grade_answer(f"O(({budget})^3)", budget, kata, function) == "wrong"
