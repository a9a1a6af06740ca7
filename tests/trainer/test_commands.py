"""`kata test`, `list`, `show` and `measure`, from the shell."""

import ast
import re
import subprocess
import sys

import pytest

from dojo.content import catalog, definitions, stubs
from dojo.errors import UsageError

from .learner import inject_into_push, read_reference


@pytest.mark.parametrize(
    "spelling", ["merge-sort", "Merge_Sort", "katas/merge_sort.py", r"katas\merge_sort.py"]
)
def test_find_kata_accepts_alternative_spellings(spelling):
    assert catalog.find_kata(spelling).name == "merge_sort"


def test_find_kata_suggests_close_matches():
    with pytest.raises(UsageError, match="Did you mean dijkstra"):
        catalog.find_kata("djikstra")


def test_a_new_workspace_passes_and_prints_instructions(learner):
    result = learner.run("test")
    assert result.returncode == 0
    assert "graphs" in result.stdout and "katas/contains_duplicate.py" in result.stdout
    assert {kata["verdict"] for kata in learner.get_verdicts().values()} == {"todo"}


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["dijkstra"], 1),
        (["graphs"], 0),
        (["nonsense"], 2),
        (["--file", "Makefile"], 2),
        (["dijkstra", "--file", "absent.py"], 2),
        (["min_queue", "--solutions"], 0),
    ],
)
def test_exit_status_distinguishes_failure_from_usage_error(learner, arguments, status):
    assert learner.run("test", *arguments).returncode == status


def test_a_reformatted_stub_is_still_to_do():
    text = stubs.build_stub(catalog.find_kata("dijkstra")).replace(
        "Error\n", "Error('soon')  # 待办\n"
    )
    assert definitions.is_unimplemented(ast.parse(ast.unparse(ast.parse(text))))
    assert not definitions.is_unimplemented(ast.parse(text + "distances = len\n"))
    assert "heapq" not in ast.unparse(ast.parse(text).body[1:])


def test_a_partially_implemented_kata_shows_each_function(learner):
    unwritten = "\ndef shortest_path(graph, source, target):\n    raise NotImplementedError\n"
    learner.write("dijkstra", read_reference("dijkstra") + unwritten)
    result = learner.run("test")
    assert result.returncode == 1
    assert "✓ distances: passes" in result.stdout
    assert "○ shortest_path: not written yet" in result.stdout


def test_a_failure_shows_the_smallest_call_and_its_prints_as_plain_text(learner):
    text, line = inject_into_push(r"print('[bold]\x1b[2J:smile:', item)", "[][item]")
    learner.write("min_queue", text)
    result = learner.run("test", cwd=learner.root / "katas")
    assert result.returncode == 1
    assert "it.push(0)" in result.stdout
    assert f"min_queue.py:{line + 1}   [][item]" in result.stdout
    assert r"│ [bold]\x1b[2J:smile:" in result.stdout
    assert "\x1b" not in result.stdout and len(result.stdout.splitlines()) < 24


def test_no_color_is_honored_in_a_terminal(learner):
    learner.environment["NO_COLOR"] = "1"
    learner.write("min_queue", read_reference("min_queue"))
    terminal = learner.open("test")
    assert terminal.wait_for_exit() == 0
    assert "solved" in terminal.text and b"\x1b" not in terminal.raw


def test_a_verdict_is_reused_only_for_the_same_text_in_the_workspace(learner):
    runs = learner.root / "runs"
    text = f"open({str(runs)!r}, 'a').write('x'); 1 / 0\n{read_reference('min_queue')}"

    def executes_attempt(*arguments):
        runs.unlink(missing_ok=True)
        assert learner.run("test", "min_queue", *arguments).returncode == 1
        return runs.exists()

    learner.write("min_queue", text)
    assert executes_attempt() and not executes_attempt()
    assert executes_attempt("--file", learner.get_path("min_queue"))
    learner.write("min_queue", text.replace("1 / 0", "2 / 0"))
    assert executes_attempt()


def test_a_solved_kata_that_is_broken_shows_as_failing(learner):
    learner.write("min_queue", read_reference("min_queue"))
    assert learner.get_listing("min_queue")["state"] == "edited"
    learner.run("test")
    assert learner.get_listing("min_queue")["state"] == "solved"
    learner.write("min_queue", inject_into_push("item += 1")[0])
    learner.run("test")
    assert learner.get_listing("min_queue")["state"] == "failing"


def test_pdb_stops_at_a_breakpoint(learner):
    learner.write("min_queue", inject_into_push("breakpoint()", "1 / 0")[0])
    typing = "p item * 0 + 333\nc\nc\np item * 0 + 666\nq\n"
    result = learner.run("test", "min_queue", "--pdb", stdin=typing)
    assert "333" in result.stdout and "ZeroDivisionError" in result.stdout
    assert "666" in result.stdout, "the debugger opens again where the exception was raised"
    assert result.returncode == 1
    assert "bdb.py" not in learner.run("test", "min_queue", "--pdb", stdin="c\nq\n").stdout


def test_show_gives_the_statement_and_no_spoiler(learner):
    shown = learner.run("show", "dijkstra").stdout
    assert "def shortest_path[" in shown and "Budget" in shown and "heappush" not in shown


def test_show_fits_a_small_class_on_one_screen(learner):
    assert len(learner.run("show", "trie").stdout.splitlines()) < 24


def test_measure_plots_a_failing_attempt_and_marks_its_line(learner):
    learner.write("min_queue", inject_into_push("list(self._in_stack)", "item += 1")[0])
    result = learner.run("measure", "min_queue")
    assert result.returncode == 0
    assert "grows like n, over" in result.stdout and "reference" in result.stdout
    [hot_line] = [line for line in result.stdout.splitlines() if "list(self._in_stack)" in line]
    assert int(hot_line.partition("%")[0]) > 80


def test_kata_names_complete_in_the_shell(learner):
    learner.environment |= {
        "_KATA_COMPLETE": "bash_complete",
        "COMP_WORDS": "kata test dij",
        "COMP_CWORD": "2",
    }
    assert learner.run().stdout == "plain,dijkstra\n"


def test_bare_pytest_grades_the_learners_files_and_skips_the_rest(learner):
    learner.write("min_queue", inject_into_push("item += 1")[0])
    drills = [catalog.find_kata(name).drill_path for name in ("dijkstra", "min_queue")]
    command = [sys.executable, "-m", "pytest", "-x", f"--rootdir={learner.root}", *drills]
    result = subprocess.run(command, capture_output=True, text=True)
    assert "1 failed" in result.stdout and "skipped" in result.stdout
    assert "it.push(0)" in result.stdout


HEAVY_MODULES = {
    *("textual", "pytest", "hypothesis", "numpy", "plotext", "multiprocessing"),
    *("rich.markdown", "rich.syntax", "rich.table", "dojo.session", "dojo.grading"),
}


def list_imported_modules(learner, *arguments):
    learner.environment["PYTHONVERBOSE"] = "1"
    result = learner.run(*arguments)
    assert result.returncode == 0
    return set(re.findall(r"(?m)^import '(\S+)'", result.stderr))


@pytest.mark.parametrize(
    ("arguments", "also_excluded"),
    [
        (["--help"], {"rich", "sqlite3", "dojo.content", "dojo.workspace"}),
        (["list"], {"dojo.progress.plan", "dojo.progress.stats"}),
        (["list", "--json"], {"rich", "dojo.cli.grading"}),
        (["show", "two_sum"], {"dojo.execution", "dojo.progress.plan"}),
        (["plan", "--days", "9"], set()),
        (["notes", "two_sum"], set()),
    ],
)
def test_fast_commands_import_no_heavy_modules(learner, arguments, also_excluded):
    modules = list_imported_modules(learner, *arguments)
    assert "dojo.cli" in modules
    assert not modules & (HEAVY_MODULES | also_excluded)


def test_a_session_without_a_terminal_does_not_import_textual():
    script = "import sys, dojo.cli.sessions as s; s.lines; sys.exit('textual' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_an_unknown_command_suggests_close_matches(learner):
    result = learner.run("practise")
    assert result.returncode == 2 and "'practice'" in result.stderr
