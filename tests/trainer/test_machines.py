"""Verdicts are the same on every machine, and setup errors are not blamed on the attempt."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from functools import partial

import pytest

from dojo.content import catalog
from dojo.meter import space
from dojo.views import ascii_fallback
from dojo.workers.pool import grade

from .learner import inject_into_push, read_reference, wait_until

ROOT = catalog.get_content_root()
VENV_LIBRARY = f".venv/lib/python{sys.version_info.major}.{sys.version_info.minor}"
REMOVE_MEMORY_LIMIT = "import resource; resource.setrlimit(resource.RLIMIT_AS, (-1, -1))"


def run_python(learner, *arguments, **environment):
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=learner.root,
        env=learner.environment | environment,
        capture_output=True,
    )


@pytest.mark.parametrize(
    ("library", "text", "cause"),
    [
        ("hypothesis", "raise ImportError('half installed')", "ImportError: half installed"),
        ("hypothesis", "1 / 0", "ZeroDivisionError"),
        ("hypothesis", "import os; os._exit(7)", "No process could be started"),
        ("numpy", "raise OSError('no BLAS')", "OSError: no BLAS"),
    ],
)
def test_a_broken_library_is_a_setup_error(learner, tmp_path, library, text, cause):
    (tmp_path / f"{library}.py").write_text(text)
    learner.environment["PYTHONPATH"] = str(tmp_path)
    learner.write("softmax", read_reference("softmax"))
    result = learner.run("test", "softmax")
    assert (result.returncode, result.stdout) == (3, "")
    assert "not to blame" in result.stderr and cause in result.stderr
    assert "Traceback" not in result.stderr
    assert not (learner.workspace.state_directory / "verdicts").exists()


def test_a_missing_temporary_directory_is_a_setup_error(learner):
    start = "import tempfile; tempfile.tempdir = 'gone'; from dojo.__main__ import main; main()"
    result = run_python(learner, "-c", start, "test", "--solutions", "two_sum")
    assert (
        result.returncode == 3 and b"TMPDIR" in result.stderr and b"Traceback" not in result.stderr
    )


def test_a_scratch_file_shadows_no_library(learner):
    for name in ("random", "statistics", "sortedcontainers", "tempfile", "pytest"):
        (learner.root / f"{name}.py").write_text("1 / 0")
    learner.write("two_sum", read_reference("two_sum"))
    assert run_python(learner, "-m", "dojo", "test", "two_sum").returncode == 0


@pytest.mark.parametrize("flag", ["-E", "-I"])
def test_sets_keep_their_order_however_python_is_started(learner, flag):
    check = "import sys; assert not sys.flags.hash_randomization and sys.flags.safe_path"
    learner.write("two_sum", f"{check}\n{read_reference('two_sum')}")
    result = run_python(learner, flag, "-m", "dojo", "test", "two_sum", PYTHONHOME="nowhere")
    assert result.returncode == 0, result.stdout


@pytest.mark.parametrize(
    ("changed_path", "invalidates"),
    [
        ("numpy-9.9.dist-info", True),
        ("dojo/results.py", True),
        ("dojo/workers/pool.py", True),
        ("solutions/insert_interval.py", True),
        ("solutions/approaches/insert_interval.py", True),
        ("solutions/merge_intervals.py", True),  # the drill imports it
        ("tests/drills/test_insert_interval.py", True),
        ("tests/drills/support/arrays.py", True),
        ("solutions/two_sum.py", False),
        ("tests/drills/test_two_sum.py", False),
        ("katas.toml", False),
    ],
)
def test_only_a_dependency_invalidates_a_cached_verdict(
    is_cached, tmp_path, changed_path, invalidates
):
    with (tmp_path / changed_path).open("a") as file:
        file.write("\n")
    assert is_cached() != invalidates


@pytest.mark.parametrize("name", ["insert_interval", "two_sum"])
def test_only_its_own_manifest_entry_invalidates_a_cached_verdict(is_cached, tmp_path, name):
    manifest = tmp_path / "katas.toml"
    text = manifest.read_text(encoding="utf-8")
    edited = re.sub(rf"(?ms)^\[{name}\].*?^par_minutes = ", r"\g<0>1", text)
    assert edited != text
    manifest.write_text(edited, encoding="utf-8")
    assert is_cached() == (name == "two_sum")


@pytest.fixture
def is_cached(tmp_path):
    """Cache a verdict in a copy of the project, and return a function that looks it up."""
    shutil.copy(ROOT / "katas.toml", tmp_path)
    for name in ("dojo", "solutions", "tests/drills"):
        shutil.copytree(ROOT / name, tmp_path / name)
    program = """
from pathlib import Path
from dojo.execution.source import Source
from dojo.content import catalog
from dojo.results import Verdict
from dojo.workers import cache
from dojo.workspace.files import Workspace

key = Workspace(Path.cwd()), catalog.find_kata("insert_interval"), Source(Path("a.py"), "")
print(cache.load_verdict(*key, exact=True) is not None)
cache.save_verdict(*key, Verdict("insert_interval", "solved"))
"""

    def has_cache_hit():
        output = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, env={})
        return output.strip() == b"True"

    assert [has_cache_hit(), has_cache_hit()] == [False, True]
    return has_cache_hit


@pytest.mark.parametrize("encoding", ["gbk", "cp1252", "ascii"])
def test_symbols_are_readable_in_any_encoding(learner, encoding):
    learner.write("min_queue", inject_into_push("1 / 0")[0])
    learner.write("three_sum", read_reference("three_sum"))
    text = run_python(learner, "-m", "dojo", "test", PYTHONIOENCODING=encoding).stdout.decode(
        encoding
    )
    assert "x min_queue" in text and "+ three_sum" in text and "\\" not in text


@pytest.mark.parametrize(
    ("locale_encoding", "environment", "expected_symbol"),
    [
        ("CP1252", {}, "+"),
        ("GBK", {}, "+"),
        ("UTF-8", {}, "✓"),
        ("ANSI_X3.4-1968", {}, "✓"),
        ("CP1252", {"PYTHONUTF8": "1"}, "✓"),
        ("CP1252", {"PYTHONIOENCODING": "utf-8"}, "✓"),
    ],
)
def test_output_follows_the_locale_encoding(learner, locale_encoding, environment, expected_symbol):
    program = f"import locale; locale.getencoding = lambda: {locale_encoding!r}\n"
    program += "from dojo.__main__ import main; main()"
    environment = {"PYTHONUTF8": "", "PYTHONIOENCODING": ""} | environment
    result = run_python(learner, "-c", program, "test", "--solutions", "two_sum", **environment)
    assert f"{expected_symbol} two_sum".encode() in result.stdout


def test_an_unsupported_python_gets_a_one_line_error(learner):
    program = "import sys; sys.version_info = (3, 14); import dojo.__main__"
    result = run_python(learner, "-c", program, "list")
    [message] = result.stderr.decode().splitlines()
    assert result.returncode == 1 and message.startswith("Install Python 3.15")


@pytest.mark.parametrize("library", ["OPENBLAS_NUM", "OMP_NUM", "VECLIB_MAXIMUM"])
def test_workers_limit_blas_to_one_thread(learner, library):
    learner.environment[f"{library}_THREADS"] = "8"
    assertion = f"import os; assert os.environ['{library}_THREADS'] == '1'"
    learner.write("two_sum", f"{assertion}\n{read_reference('two_sum')}")
    assert learner.run("test", "two_sum").returncode == 0


def test_grading_creates_nothing_in_the_current_directory(learner):
    current_directory = learner.root / "empty"
    current_directory.mkdir()
    learner.write("valid_anagram", read_reference("valid_anagram"))
    assert learner.run("test", "valid_anagram", cwd=current_directory).returncode == 0
    assert list(current_directory.iterdir()) == []


def test_formulas_are_spelled_out_but_other_text_is_only_escaped():
    text = "O(n²·2ⁿ) ≤ 10⁻¹² x₁ θ → é"
    assert (
        text.encode("ascii", ascii_fallback.ERROR_HANDLER)
        == rb"O(n^2*2^n) <= 10^-12 x_1 theta -> \xe9"
    )


@pytest.mark.parametrize(
    "hang",
    [
        "import time; time.sleep(999)",
        "import collections as c, itertools as i; c.deque(maxlen=0).__iadd__(i.count())",
    ],
)
def test_subprocesses_do_not_outlive_a_killed_parent(learner, hang):
    start = "import subprocess; subprocess.Popen(['sh', '-c', 'sleep 0.2; >started; sleep 99'])"
    learner.write("min_queue", f"{start}; {hang}\n{read_reference('min_queue')}")
    running = learner.open_pipe("test")
    wait_until((learner.root / "started").exists)
    running.process.kill(signal.SIGKILL)
    assert learner.leaves_no_process()


@pytest.mark.parametrize(
    ("line", "shows_the_call"),
    [
        ("self.all = [pack('16777216x') for _ in range(190)]", True),
        ("self.all = []; self.all.__iadd__(map(pack, ['16777216x'] * 400))", False),
    ],
    ids=["in Python", "inside C code"],
)
def test_runaway_memory_is_stopped_without_an_address_space_limit(tmp_path, line, shows_the_call):
    text, first = inject_into_push(f"{REMOVE_MEMORY_LIMIT}; from struct import pack", line)
    (tmp_path / "attempt.py").write_text(text, encoding="utf-8")
    [failure] = grade(catalog.find_kata("min_queue"), tmp_path / "attempt.py").failures
    assert (failure.kind, failure.line, bool(failure.call)) == ("space", first + 1, shows_the_call)


def test_memoized_recursion_may_go_deep(learner):
    deep = """
from functools import cache

@cache
def depth(n):
    return n and 1 + max(depth(less) for less in [n - 1])

assert depth(4_000) == 4_000
"""
    learner.write("two_sum", read_reference("two_sum") + deep)
    assert json.loads(learner.run("test", "two_sum", "--json").stdout)["katas"][0]["failures"] == []


def test_the_watchdog_does_not_affect_measured_space(learner):
    waits = """
import sys, time, tracemalloc

def measure_peak(wait):
    sys.settrace(lambda *_: None)
    tracemalloc.start()
    time.sleep(wait)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    sys.settrace(None)
    return peak

measure_peak(0)  # a first run fills caches
raise ValueError(measure_peak(0.5) - measure_peak(0))
"""
    learner.write("two_sum", read_reference("two_sum") + waits)
    [failure] = learner.get_verdicts("two_sum")["two_sum"]["failures"]
    assert int(failure["message"].splitlines()[0].removeprefix("ValueError: ")) < 150


def test_long_arithmetic_takes_constant_space():
    def divide(times):
        for extra in range(times):
            divmod(10**10 + extra, 10**10 - 1_000)

    _, few, many = (space.measure_space(partial(partial, divide, n), __file__) for n in (2, 2, 200))
    assert many.extra < few.extra + 300


class TestMake:
    """Dry runs: `make -n` installs nothing."""

    @pytest.fixture
    def clone(self, tmp_path):
        clone = tmp_path / "my clone"
        site = clone / VENV_LIBRARY / "site-packages"
        site.mkdir(parents=True)
        (site / "_kata_dojo.pth").write_text(str(clone))
        (clone / ".venv/bin").mkdir()
        (clone / ".venv/bin/python").symlink_to(sys.executable)
        shutil.copy(ROOT / "Makefile", clone)
        for name in ("pyproject.toml", ".venv/bin/pip", ".venv/.runtime"):
            (clone / name).touch()
        return clone

    def get_commands(self, clone):
        environment = {"PATH": f"{clone}:{os.defpath}"}
        command = [shutil.which("make"), "-n", "test", f"PYTHON={sys.executable}"]
        return subprocess.check_output(command, cwd=clone, env=environment, text=True)

    def test_a_valid_environment_is_reused(self, clone):
        assert self.get_commands(clone).split() == [".venv/bin/python", "-m", "dojo", "test"]

    def test_a_moved_clone_gets_a_new_environment(self, clone):
        assert "venv --clear" in self.get_commands(clone.rename(clone.with_name("moved")))

    def test_a_copy_does_not_run_the_code_of_its_original(self, clone):
        copy = shutil.copytree(clone, clone.with_name("copy"), symlinks=True)
        assert "venv --clear" in self.get_commands(copy)

    def test_an_environment_without_its_interpreter_is_rebuilt(self, clone):
        (clone / ".venv/bin/python").unlink()
        assert "venv --clear" in self.get_commands(clone)

    def create_interpreter(self, path, version):
        """A script that runs `python -I -S -c CODE` with `sys.version_info` set to `version`."""
        path.unlink(missing_ok=True)
        code = f"import sys; sys.version_info = {version}; $4"
        path.write_text(f'#!/bin/sh\nexec "{sys.executable}" -c "{code}"\n')
        path.chmod(0o755)

    def run_make(self, clone, *arguments):
        command = [shutil.which("make"), "-n", "test", *arguments]
        environment = {"PATH": f"{clone}:{os.defpath}"}
        return subprocess.run(command, cwd=clone, env=environment, capture_output=True, text=True)

    @pytest.mark.parametrize("version", [(3, 14), (3, 99)])
    def test_an_environment_of_another_version_is_rebuilt(self, clone, version):
        self.create_interpreter(clone / ".venv/bin/python", version)
        (clone / VENV_LIBRARY).rename(clone / ".venv/lib/python{}.{}".format(*version))
        assert "venv --clear" in self.get_commands(clone)

    def test_an_environment_is_rebuilt_after_an_in_place_upgrade(self, clone):
        (clone / "python3").symlink_to(sys.executable)
        (clone / VENV_LIBRARY).rename(clone / ".venv/lib/python3.14")
        assert "venv --clear" in self.run_make(clone).stdout

    def test_an_old_python3_does_not_invalidate_a_supported_environment(self, clone):
        self.create_interpreter(clone / "python3", (3, 14))
        assert self.run_make(clone).stdout.split() == [".venv/bin/python", "-m", "dojo", "test"]

    def test_an_old_python3_gets_a_one_line_error(self, clone):
        for path in ("python3", ".venv/bin/python"):
            self.create_interpreter(clone / path, (3, 14))
        result = self.run_make(clone)
        [message] = result.stderr.splitlines()
        assert result.stdout == "" and "Install Python 3.15" in message

    def test_an_environment_that_uv_made_is_left_to_uv(self, clone):
        (clone / ".venv/bin/pip").unlink()
        (clone / ".venv/.runtime").unlink()
        (clone / "uv").touch(0o755)
        commands = self.get_commands(clone)
        assert "uv pip install" in commands and "-m venv" not in commands
