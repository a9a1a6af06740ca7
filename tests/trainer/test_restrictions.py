import ast

import pytest

from dojo.content import catalog
from dojo.execution.restrictions import find_violation, is_restricted
from dojo.workers.pool import grade


def find_restricted_name(body, preamble="", name="merge_sort", function="merge_sort"):
    tree = ast.parse(f"{preamble}\ndef {function}(xs):\n    {body}")
    violation = find_violation(catalog.find_kata(name), tree)
    return violation and violation[0]


@pytest.mark.parametrize(
    ("preamble", "body", "name"),
    [
        ("", "return sorted(xs)", "sorted"),
        ("", "xs[1:].sort()", "list.sort"),
        ("", "list.sort(xs)", "list.sort"),
        ("from functools import partial\ntidy = partial(sorted)", "tidy(xs)", "sorted"),
        ("from heapq import heapify as h", "h(xs)", "heapq.heapify"),
        ("from heapq import *", "heapify(xs)", "heapq.heapify"),
        ("import bisect as b", "b.insort(xs, 1)", "bisect.insort"),
        ("import builtins", "builtins.sorted(xs)", "sorted"),
        ("def helper(xs, by=sorted): return by(xs)", "helper(xs)", "sorted"),
        ("def helper(xs): xs.sort()\ndef helper2(xs): helper(xs)", "helper2(xs)", "list.sort"),
        ("import not_installed", "not_installed.run()", "not_installed"),
        ("import numpy", "numpy.array(xs)", "numpy"),
        ("import os, numpy.linalg", "numpy.linalg.norm(xs)", "numpy.linalg"),
        ("import numpy as np\nZEROS = np.zeros(3)", "return ZEROS", "numpy"),
        ("from numpy import *", "array(xs)", "numpy"),
        ("", "from solutions.merge_sort import merge_sort", "solutions.merge_sort"),
        ("from . import heap_sort", "heap_sort.heap_sort(xs)", "."),
    ],
)
def test_a_restricted_name_is_found_under_any_alias(preamble, body, name):
    assert find_restricted_name(body, preamble) == name


@pytest.mark.parametrize(
    ("preamble", "body"),
    [
        ("def sort(xs): pass", "sort(xs)"),
        ("def sorted(xs): pass", "sorted(xs)"),
        ("class Run:\n    def sort(self): pass", "Run().sort()"),
        ("", "sorted = False; return sorted"),
        ("", "bisect = len(xs) // 2; return bisect"),
        ("import heapq", "return min(xs)"),
        ("import os, numpy as np\nif __name__ == '__main__': np.zeros(3)", "return os.sep"),
        ("from pytest import raises\ndef test_it(): raises(TypeError)", "pass"),
        ("def self_test(): sorted([])\nif __name__ == '__main__': self_test()", "pass"),
        ("if __name__ == '__main__':\n    import numpy; sorted([])", "pass"),
        ("from typing import TYPE_CHECKING\nif TYPE_CHECKING: import _typeshed", "pass"),
    ],
)
def test_user_defined_names_and_self_tests_are_allowed(preamble, body):
    assert find_restricted_name(body, preamble) is None


@pytest.mark.parametrize("name", ["frozendict", "frozendict.fromkeys"])
def test_a_ban_on_dict_covers_frozendict(name):
    assert is_restricted(catalog.find_kata("hash_table"), name)


def test_an_implicit_global_resolves_only_to_its_own_module():
    kata = {"name": "binary_search", "function": "binary_search"}
    assert find_restricted_name("return floor(inf)", **kata) is None
    assert find_restricted_name("return bisect_left(xs, 1)", **kata) == "bisect.bisect_left"


@pytest.mark.parametrize(
    "line", ["x ** 0.5", "x **= 1 / 2", "pow(x, n)", "math.pow(x, n // 2)", "x.__pow__(n)"]
)
def test_a_general_power_is_restricted(line):
    assert find_restricted_name(line, name="integer_sqrt", function="integer_sqrt") == "base ** exp"


@pytest.mark.parametrize(
    "line", ["2**31", "2**i", "(-1) ** n", "x**-1", "x ** (n % 2)", "math.pow(x, 2.0)", "f(x, n)"]
)
def test_a_power_with_an_integer_literal_is_allowed(line):
    assert find_restricted_name(line, name="integer_sqrt", function="integer_sqrt") is None


def test_only_the_three_argument_pow_is_restricted():
    kata = {"name": "modular_arithmetic", "function": "power_mod"}
    assert find_restricted_name("pow(2, 3)", **kata) is None
    assert find_restricted_name("pow(2, 3, mod=5)", **kata) == "pow(base, exp, mod)"


@pytest.mark.parametrize(
    "line",
    ["getattr(out, 'sort')()", "__import__('heapq').heapify(out)", "vars(list)['sort'](out)"],
)
def test_an_alias_created_at_run_time_is_restricted(tmp_path, line):
    path = tmp_path / "attempt.py"
    path.write_text(f"def merge_sort(items):\n    out = list(items)\n    {line}\n    return out\n")
    [failure] = grade(catalog.find_kata("merge_sort"), path).failures
    assert (failure.kind, failure.line) == ("shortcut", 3)
