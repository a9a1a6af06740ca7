"""`kata list`, the welcome message, and shell completion."""

import json
import shlex
from datetime import date, timedelta
from pathlib import Path

import pytest

from dojo.content import catalog
from dojo.views.terminal import format_command

from .history import record_attempt


def list_katas(learner, *arguments):
    return json.loads(learner.run("list", "--json", *arguments).stdout)["katas"]


@pytest.mark.parametrize("command", ["list", "test"])
def test_the_overview_of_every_topic_fits_one_screen(learner, journal, command):
    record_attempt(journal, "rsa", date.today() - timedelta(days=9))
    lines = learner.run(command).stdout.splitlines()
    assert len(lines) < 23 and max(map(len, lines)) <= 80
    assert set(catalog.get_topics()) <= {word for line in lines for word in line.split()}


def test_the_json_has_every_kata_with_its_number_difficulty_and_lists(learner):
    katas = {kata["name"]: kata for kata in list_katas(learner)}
    assert list(katas) == list(catalog.get_katas()) and katas["rsa"]["leetcode"] is None
    expected = {
        "leetcode": 104,
        "difficulty": "easy",
        "lists": ["blind75", "grind75", "neetcode150"],
    }
    expected |= {"track": "coding", "priority": 2, "level_count": 1}
    assert expected.items() <= katas["max_depth"].items()


def test_the_lists_and_priorities_have_their_published_sizes(learner):
    sizes = {"blind75": 75, "grind75": 75, "neetcode150": 150, "coding": 225}
    assert {name: len(catalog.get_groups()[name]) for name in sizes} == sizes
    assert [len(list_katas(learner, "coding", "--priority", n)) for n in (1, 2, 3)] == [60, 80, 85]


def test_filters_combine(learner, journal):
    hard = list_katas(learner, "sorting", "structures", "--difficulty", "hard")
    assert [kata["name"] for kata in hard] == ["hybrid_sort", "avl_tree"]
    learner.write("knn", "half(")
    record_attempt(journal, "rsa", date.today() - timedelta(days=9))
    assert [kata["name"] for kata in list_katas(learner, "--state", "failing")] == ["knn"]
    assert "due now" in learner.run("list", "notes", "--state", "due").stdout
    assert "No kata matches" in learner.run("list", "ml", "--state", "due").stdout


@pytest.mark.parametrize(
    ("term", "expected"),
    [
        ("kv cache", ["attention", "transformer_block"]),
        ("KV-Cache", ["attention", "transformer_block"]),
        ("sampling nucleus", ["decoding"]),
        ("backpropag", ["backprop", "autograd"]),
        ("causal masks", ["attention", "multi_head_attention"]),
        ("Adam's optimizer", ["adam"]),
        ("maximum depth of binary tree", ["max_depth"]),  # its slug
        ("nucleus temperature", []),  # the words are in different terms
        ("ttention", []),
        ("", []),
        (".*", []),
    ],
)
def test_search_matches_word_prefixes_within_one_term(learner, term, expected):
    assert [kata["name"] for kata in list_katas(learner, "--search", term)] == expected


def test_search_combines_with_other_filters(learner):
    katas = list_katas(learner, "deep_learning", "--search", "transformer", "--difficulty", "hard")
    assert [kata["name"] for kata in katas] == ["attention", "transformer_block"]
    assert "No kata matches" in learner.run("list", "trees", "--search", "kv cache").stdout


def test_search_prints_katas_instead_of_topics(learner):
    output = learner.run("list", "--search", "kv cache").stdout
    assert "attention" in output and "sorting" not in output


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("kv_cache", "attention or transformer_block"),
        ("nucleus", "decoding"),
        ("atention", "attention"),
    ],
)
def test_an_unknown_name_suggests_a_kata_by_term_or_spelling(learner, name, expected):
    result = learner.run("show", name)
    assert result.returncode == 2 and f"Did you mean {expected}?" in result.stderr


def test_make_commands_are_suggested_only_under_make(learner):
    assert "`kata practice`" in learner.run("test").stdout
    learner.environment["MAKELEVEL"] = "1"
    assert "`make list K=trees`" in learner.run("list").stdout


def test_a_suggested_command_quotes_its_path(monkeypatch):
    path = Path("Data Structures & Algorithms/a.py")
    expected = ["two_sum", "--file", str(path)]
    monkeypatch.delenv("MAKELEVEL", raising=False)
    assert shlex.split(format_command("why", "two_sum", "--file", path))[-3:] == expected
    monkeypatch.setenv("MAKELEVEL", "1")
    _, _, variable = shlex.split(format_command("why", "two_sum", "--file", path))
    assert shlex.split(variable.removeprefix("K=")) == expected


@pytest.mark.parametrize(
    ("prefix", "expected"),
    [
        ("practice gra", {"graphs", "graph_valid_tree"}),
        ("mock gra", {"graphs"}),
        ("hint gra", {"graph_valid_tree"}),
        ("list bl", {"blind75"}),
        ("quiz design_p", {"design_patterns"}),
        ("debug gra", {"graphs", "graph_valid_tree"}),
        ("skip bl", {"blind75"}),
        ("check-tests gra", {"graph_valid_tree"}),
        ("notes compl", {"complexity"}),
    ],
)
def test_completion_offers_only_valid_arguments(learner, prefix, expected):
    words = {"COMP_WORDS": f"kata {prefix}", "COMP_CWORD": "2"}
    learner.environment |= {"_KATA_COMPLETE": "bash_complete", **words}
    assert set(learner.run().stdout.replace("plain,", "").split()) == expected
