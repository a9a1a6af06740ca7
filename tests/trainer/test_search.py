"""The counterexample search: its inputs, its cache, and the faults that it finds."""

import pickle
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

from dojo.checks import corpus, input_cache, search
from dojo.checks.cases import Cases
from dojo.checks.context import CheckFailed, GradingContext
from dojo.content import catalog
from dojo.content.attempts import load_sample_attempts
from dojo.drill import Script
from dojo.drill.nodes import levels_of, linked, nodes_of, tree, values_of
from dojo.execution.attempt import Attempt
from dojo.execution.faults import StepLimitExceeded
from dojo.execution.source import Source
from dojo.generators.inference import infer_arguments
from dojo.generators.mutation import Mutator
from tools.attempts import get_specs

CONTAINS_DUPLICATE = (
    "def contains_duplicate(nums):\n    {}\n    return len(set(nums)) < len(nums)\n"
)


def generate_inputs(seeds, count=500, is_allowed=lambda *_: True):
    inputs = []

    def classify(args):
        if not is_allowed(*args):
            return None
        inputs.append(args)
        return "accepted"

    Mutator(seeds, is_bounded=True).search(classify, count)
    return inputs


def get_spec(name):
    return get_specs(catalog.find_kata(name))[0]


def run_search(name, text, *, with_helper=False):
    spec = get_spec(name)
    context = GradingContext(Attempt(spec.kata, Source(Path("attempt.py"), text)))
    if with_helper:
        corpus.get_corpus(spec)
        search.start_search(spec, context.attempt)
    search.search_counterexample(spec, context)
    return context.input_count


def test_the_smallest_inputs_are_enumerated_completely():
    schema = infer_arguments([("()",), ("(()",), ("",)])
    enumerated = [schema.decode(each)[0] for size in range(4) for each in schema.enumerate(size)]
    expected = ["".join(each) for length in range(4) for each in product("()", repeat=length)]
    assert sorted(enumerated) == sorted(expected)


def test_every_tree_shape_is_enumerated():
    schema = infer_arguments([(tree([1, 1]),), (None,)])
    assert [len(list(schema.enumerate(size))) for size in range(5)] == [1, 1, 2, 5, 14]


def test_inputs_are_distinct_and_seeded():
    seeds = [([1, 2, 3], 2), ([], 0), ([5], 1)]
    inputs = generate_inputs(seeds)
    assert len(set(map(repr, inputs))) == len(inputs) >= 500
    assert inputs == generate_inputs(seeds)


def test_a_small_domain_is_exhausted():
    inputs = generate_inputs([(1,), (2,)], is_allowed=lambda n: 1 <= n <= 45)
    assert sorted(inputs) == [(n,) for n in range(1, 46)]


def test_values_reach_the_bounds_and_other_alphabets():
    numbers = generate_inputs([([1, 2],), ([3],)], 2000, lambda x: all(abs(n) <= 1000 for n in x))
    assert {1000, -1000} <= {number for (items,) in numbers for number in items}
    characters = "".join(text for (text,) in generate_inputs([("ab",), ("b",)], 2000))
    assert any(map(str.isdigit, characters)) and any(map(str.isupper, characters))


def test_a_grid_stays_rectangular_with_unshared_rows():
    seeds = [([[0, 1], [1, 1]],), ([[1, 0, 0]],), ([[0], [1]],)]
    for (grid,) in generate_inputs(seeds):
        assert len(set(map(len, grid))) <= 1
        assert len(set(map(id, grid))) == len(grid)


def test_an_argument_that_is_a_node_stays_in_its_tree():
    roots = [tree([2, 1, 3]), tree([1, None, 2])]
    for root, node in generate_inputs([(root, root.right) for root in roots]):
        assert root is None or node in nodes_of(root)


def test_lists_trees_and_scripts_vary_in_structure():
    lists = generate_inputs([(linked([1, 2]),), (None,)])
    assert len({len(values_of(head)) for (head,) in lists}) > 8
    trees = generate_inputs([(tree([1, 1]),), (None,)])
    assert len({tuple(x is None for x in levels_of(root)) for (root,) in trees}) > 50
    scripts = generate_inputs([(Script([("push", 1), ("pop",)]),), (Script([("push", 2)]),)])
    assert len({tuple(step[0] for step in script.steps) for (script,) in scripts}) > 50


def test_an_interview_problem_gets_5000_valid_inputs_of_both_results():
    spec = get_spec("valid_parentheses")
    chunks = corpus.get_corpus(spec).chunks
    inputs = [args for chunk in chunks for args in pickle.loads(chunk.arguments)]
    assert len(set(inputs)) >= 5000 and all(spec.allows(*args) for args in inputs)
    results = Counter(each for chunk in chunks for each in pickle.loads(chunk.expected))
    assert min(results[True], results[False]) > 500


@pytest.mark.parametrize("with_helper", [False, True])
def test_a_right_attempt_passes_the_same_inputs_on_one_core_or_two(with_helper):
    text = CONTAINS_DUPLICATE.format("pass")
    spec_corpus = corpus.get_corpus(get_spec("contains_duplicate"))
    chunks = (*spec_corpus.chunks, *spec_corpus.large_chunks)
    expected = sum(len(chunk.iteration_counts) for chunk in chunks)
    assert run_search("contains_duplicate", text, with_helper=with_helper) == expected >= 5000


@pytest.mark.parametrize(
    "line",
    [
        "if len(nums) == 7 and nums[2] == nums[5] < 0: return False",
        "marker = ord('A') * 3\n    nums = [x for x in nums if x != marker]",
    ],
    ids=["a rare structure", "a computed marker"],
)
def test_a_rare_fault_gets_the_same_counterexample_on_one_core_or_two(line):
    def find_counterexample(with_helper):
        with pytest.raises(CheckFailed) as caught:
            text = CONTAINS_DUPLICATE.format(line)
            run_search("contains_duplicate", text, with_helper=with_helper)
        return caught.value.case.args

    assert find_counterexample(False) == find_counterexample(True)


def test_a_rare_infinite_loop_is_stopped_even_if_it_catches_exceptions():
    loop = "while len(nums) == 9:\n        try: nums[99]\n        except Exception: pass"
    with pytest.raises(CheckFailed) as caught:
        run_search("contains_duplicate", CONTAINS_DUPLICATE.format(loop))
    assert isinstance(caught.value.error, StepLimitExceeded)


def test_an_attempt_with_a_large_constant_cost_passes_on_fewer_inputs():
    text = CONTAINS_DUPLICATE.format("table = [0] * 2_000_000")
    assert 100 < run_search("contains_duplicate", text) < 2000


def test_the_levels_of_a_kata_share_the_inputs_made_from_constants():
    spec = get_spec("transactional_store")
    text = catalog.find_kata("transactional_store").solution_path.read_text(encoding="utf-8")
    attempt = Attempt(spec.kata, Source(Path("attempt.py"), text))
    assert 0 < search._check_constants(spec, attempt, corpus.get_corpus(spec)) <= 450 // 4


def test_a_damaged_cache_entry_is_a_miss(tmp_path, monkeypatch):
    monkeypatch.setattr(input_cache.platformdirs, "user_cache_path", lambda _: tmp_path)
    spec = get_spec("two_sum")
    assert input_cache.load_cached(spec, "test") is None
    input_cache.save_cached(spec, "test", [1, 2, 3])
    assert input_cache.load_cached(spec, "test") == [1, 2, 3]
    [path] = tmp_path.rglob("*.test")
    path.write_bytes(path.read_bytes().replace(b"K\x02", b"K\x07"))
    assert input_cache.load_cached(spec, "test") is None


def test_cached_inputs_are_generated_once_and_equal_the_uncached_ones(tmp_path, monkeypatch):
    monkeypatch.setattr(input_cache.platformdirs, "user_cache_path", lambda _: tmp_path)
    spec = get_spec("two_sum")
    uncached = Cases(spec)
    expected = [case.args for case in (*uncached.examples, *uncached.drawn)]
    monkeypatch.setattr("dojo.checks.cases.draw_examples", lambda *_: pytest.fail("drawn again"))
    monkeypatch.setattr("dojo.checks.cases.get_example_calls", lambda _: pytest.fail("run again"))
    cached = Cases(spec)
    assert len(expected) > 50
    assert [case.args for case in (*cached.examples, *cached.drawn)] == expected


def test_unpicklable_inputs_are_returned_uncached(tmp_path, monkeypatch):
    monkeypatch.setattr(input_cache.platformdirs, "user_cache_path", lambda _: tmp_path)
    values = [lambda: None]
    assert input_cache.load_or_generate(get_spec("two_sum"), "test", lambda: values) is values
    assert not [*tmp_path.rglob("*.test")]


def test_a_loop_up_to_an_int_argument_is_not_rerun_under_the_meter(monkeypatch):
    verified_cases = []
    monkeypatch.setattr(search, "verify_case", lambda _, case: verified_cases.append(case))
    attempts = load_sample_attempts(catalog.find_kata("car_fleet"))
    text = next(each.text for each in attempts if each.name == "bucket_sort")
    assert run_search("car_fleet", text) > 4_000
    assert verified_cases == []
