"""The commands that README.md shows, read from it and run in a scratch clone."""

import json
import os
import re
import shutil
import subprocess
import sysconfig
import venv
from datetime import date, timedelta
from pathlib import Path

import pytest

from dojo.content import catalog
from dojo.workspace.files import Workspace

from .learner import TIMEOUT, Learner, read_reference

ROOT = catalog.get_content_root()
# These run the test suite itself, or need a remote repository.
DRY_RUN_COMMANDS = {"make check", "make audit", "make update"}
# The last needs a remote repository; the others are named without their arguments.
HELP_ONLY_COMMANDS = {"kata measure", "kata why", "kata check-tests", "kata update"}
USER_FUNCTIONS = """\
def fast(nums: list[int]) -> int:
    '''Return the maximum, or 0 for an empty list.'''
    return max(nums, default=0)

def slow(nums: list[int]) -> int:
    return sorted(nums)[-1] if nums else 0
"""


def extract_commands(markdown):
    """The `make` and `kata` commands in shell blocks, then those in inline code, each once."""
    blocks = re.findall(r"^```sh\n(.*?)^```", markdown, re.MULTILINE | re.DOTALL)
    block_lines = [line.partition("#")[0].strip() for block in blocks for line in block.split("\n")]
    inline_code = re.findall(r"`(?:uv run )?((?:make|kata)\s[^`]+)`", markdown)
    commands = [" ".join(command.split()) for command in block_lines + inline_code if command]
    return list(dict.fromkeys(commands))


COMMANDS = extract_commands((ROOT / "README.md").read_text(encoding="utf-8"))


def create_environment(clone_directory):
    """A `.venv` that runs the clone's code with this interpreter's libraries, with no download."""
    venv_directory = clone_directory / ".venv"
    venv.create(venv_directory, symlinks=True)
    [site_packages] = venv_directory.glob("lib/*/site-packages")
    (site_packages / "_kata_dojo.pth").write_text(str(clone_directory))
    (site_packages / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    script = venv_directory / "bin/kata"
    script.write_text('#!/bin/sh\nexec "$(dirname "$0")/python" -P -m dojo "$@"\n')
    script.chmod(0o755)
    for name in ("bin/pip", ".runtime"):
        (venv_directory / name).touch()


@pytest.fixture(scope="module")
def clone_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("clone")
    for name in ("dojo", "solutions", "tests/drills", "tests/attempts"):
        shutil.copytree(ROOT / name, directory / name)
    for path in [
        *ROOT.glob("*.toml"),
        *(ROOT / name for name in ("Makefile", "NOTES.md", "tests/__init__.py")),
    ]:
        shutil.copy(path, directory / path.relative_to(ROOT))
    create_environment(directory)
    Workspace(directory).create_files()
    (directory / "old.py").write_text(read_reference("two_sum"), encoding="utf-8")
    (directory / "old_answers").mkdir()
    shutil.copy(directory / "old.py", directory / "old_answers" / "1-two-sum.py")
    (directory / "mine.py").write_text(USER_FUNCTIONS)
    return directory


@pytest.fixture
def user(clone_directory):
    """A user with no history, whose only answer is a correct two_sum."""
    workspace = Workspace(clone_directory)
    shutil.rmtree(workspace.state_directory, ignore_errors=True)
    user = Learner(workspace)
    bin_directory = Path(clone_directory, ".venv/bin")
    user.environment |= {"PATH": f"{bin_directory}:{os.environ['PATH']}", "MAKEFLAGS": ""}
    user.write("two_sum", read_reference("two_sum"))
    return user


def run_command(user, command):
    return subprocess.run(
        command,
        shell=True,
        cwd=user.root,
        env=user.environment,
        input="q\n",  # quits an interactive command
        capture_output=True,
        text=True,
        timeout=TIMEOUT,
    )


def test_the_first_command_sets_a_plan_relative_to_today(user):
    assert run_command(user, COMMANDS[0]).returncode == 0
    plan = json.loads(run_command(user, "kata plan --json").stdout)
    assert plan["date"] == str(date.today() + timedelta(days=21))


@pytest.mark.parametrize("command", COMMANDS)
def test_a_readme_command_succeeds(user, command):
    if command in DRY_RUN_COMMANDS:
        command += " --dry-run"
    elif command in HELP_ONLY_COMMANDS:
        command += " --help"
    elif command.startswith(("kata history", "kata restore")):
        run_command(user, "kata reset two_sum")
    result = run_command(user, command)
    assert result.returncode == 0, result.stdout + result.stderr
    assert result.stdout and "Traceback" not in result.stderr
