"""Bare `pytest` and `--pdb` grade in their own process, and give a worker's verdict."""

import subprocess
import sys

import pytest

from dojo.content import catalog
from tools.attempts import load_attempts

COIN_CHANGE = catalog.find_kata("coin_change")
[DEEP_RECURSION] = [s.text for s in load_attempts(COIN_CHANGE) if s.name.endswith("through_min")]


def run_pytest(learner, test_file):
    command = [sys.executable, "-m", "pytest", "-x", f"--rootdir={learner.root}", test_file]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def test_bare_pytest_passes_deep_recursion_through_c_code(learner):
    learner.write("coin_change", DEEP_RECURSION)
    result = run_pytest(learner, COIN_CHANGE.drill_path)
    assert result.returncode == 0 and "passed" in result.stdout, result.stdout


def test_pdb_passes_deep_recursion_through_c_code(learner):
    learner.write("coin_change", DEEP_RECURSION)
    result = learner.run("test", "coin_change", "--pdb", stdin="c\n")
    assert result.returncode == 0 and "solved" in result.stdout, result.stdout


@pytest.mark.parametrize("body", ["while True: pass", "time.sleep(100)"])
def test_a_timeout_interrupts_the_large_stack_thread(learner, body):
    test_file = learner.root / "test_runaway.py"
    test_file.write_text(
        "import time, pytest\n"
        "from dojo.execution.resource_limits import call_with_large_stack\n"
        f"def run_forever():\n    {body}\n"
        "@pytest.mark.timeout(0.5)\n"
        "def test_runaway():\n    call_with_large_stack(run_forever)\n"
    )
    assert "1 failed" in run_pytest(learner, test_file).stdout
