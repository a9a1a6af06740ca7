"""The job protocol, and the modules that each side of the process boundary loads."""

import subprocess
import sys
from pathlib import Path

import pytest

from dojo.content import catalog
from dojo.errors import UsageError
from dojo.execution.source import Source
from dojo.workers.pool import run_job
from dojo.workers.protocol import CustomCallJob, FileJob, JobAborted, ProfileFileJob

from .learner import TIMEOUT, read_reference

KATA = catalog.find_kata("two_sum")


def run_python(program):
    output = subprocess.check_output([sys.executable, "-c", program], text=True, timeout=TIMEOUT)
    return output.split()


def test_a_usage_error_is_reraised_in_the_parent():
    with pytest.raises(UsageError, match="no_such_function"):
        run_job(ProfileFileJob(Source.from_reference(KATA), "no_such_function"))


class BrokenJob(FileJob):
    def run(self):
        return 1 / 0


def test_an_internal_error_is_reraised_with_the_worker_traceback():
    with pytest.raises(RuntimeError, match=r"(?s)in run.*ZeroDivisionError"):
        run_job(BrokenJob(Source.from_reference(KATA)))


def test_a_crash_aborts_the_job_with_its_line():
    source = Source(Path("attempt.py"), f"import os\nos._exit(0)\n{read_reference('two_sum')}")
    with pytest.raises(JobAborted) as raised:
        run_job(CustomCallJob(KATA, source, "two_sum([1, 2], 3)", check=True))
    assert (raised.value.failure.kind, raised.value.failure.line) == ("error", 2)


def test_the_parent_imports_neither_pytest_nor_hypothesis():
    modules = run_python("""
import sys
from dojo.content.catalog import find_kata
from dojo.execution.source import Source
from dojo.workers import cache, pool, protocol

kata = find_kata("two_sum")
source = Source.from_reference(kata)
assert pool.grade(kata, kata.solution_path).verdict == "solved"
pool.explain(kata, kata.solution_path)
pool.run_job(protocol.CustomCallJob(kata, source, "two_sum([1, 2], 3)", check=True))
pool.run_job(protocol.ProfileAttemptJob(kata, source))
pool.run_job(protocol.ProfileFileJob(source))
print(*sys.modules)
""")
    assert "dojo.workers.worker" in modules
    assert not {"pytest", "hypothesis"}.intersection(modules)


def test_the_preload_imports_the_modules_of_a_grading_and_no_other_job():
    program = """
import sys
import dojo.workers.preload

preloaded = set(sys.modules)
assert {"pytest", "hypothesis"} <= preloaded and "numpy" not in preloaded
assert preloaded.isdisjoint({"dojo.profiling", "dojo.grading.repair", "pdb", "unittest"})

from dojo.content.catalog import find_kata
from dojo.execution.source import Source
from dojo.workers import child, protocol, worker

kata = find_kata("two_sum")
right = Source.from_reference(kata)
wrong = Source(right.path.with_name("wrong.py"), "def two_sum(nums, target): return 0, 1")

def run_jobs(items):
    grader = child.Grader(kata, items, lambda verdict: None)
    assert protocol.GradeJob(kata, right).run(grader).verdict == "solved"
    assert protocol.GradeJob(kata, wrong).run(grader).verdict == "failing"
    print("finished", *(sys.modules.keys() - preloaded), flush=True)

child.collect_drill(kata, run_jobs)
"""
    modules = run_python(program)
    assert "finished" in modules
    assert [name for name in modules if name.startswith("dojo")] == []
