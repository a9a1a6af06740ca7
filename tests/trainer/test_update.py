"""Updating keeps everything. Remotes are local repositories, built from this one's history."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from dojo.content import catalog, stubs
from dojo.workspace import installation
from dojo.workspace.files import Workspace

from .learner import Learner

RELEASE_1, RELEASE_2 = "65c8033", "9a79215"
NEW_SENTENCE = "A sentence from the next version. "
GIT_ENVIRONMENT = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    **{f"GIT_{role}_NAME": "Learner" for role in ("AUTHOR", "COMMITTER")},
    **{f"GIT_{role}_EMAIL": "learner@example.com" for role in ("AUTHOR", "COMMITTER")},
}
# A fake pip, so that no test installs into the real environment.
FAKE_PIP = """
import os, sys
open(os.environ["PIP_CALLS"], "a").write(" ".join(sys.argv[1:]) + "\\n")
sys.exit(int(os.environ.get("PIP_STATUS", 0)))
"""


def run_git(directory, *arguments, check=True):
    command = ["git", "-C", directory, *arguments]
    environment = os.environ | GIT_ENVIRONMENT
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert not (check and result.returncode), result.stderr
    return result.stdout.strip()


def commit_all(directory, tag):
    run_git(directory, "add", "--all")
    run_git(directory, "commit", "-qm", tag)
    run_git(directory, "tag", tag)


def append_text(path, text):
    path.write_bytes(path.read_bytes() + text.encode())


@pytest.fixture(scope="module")
def remote(tmp_path_factory):
    """After RELEASE_2 come the tags `current`, `next` (new stubs) and `dependencies`."""
    root, source = tmp_path_factory.mktemp("remote"), catalog.get_content_root()
    run_git(root, "clone", "-q", "--shared", "--no-checkout", "--no-tags", source, ".")
    run_git(root, "checkout", "-q", "-B", "main", RELEASE_2)
    run_git(root, "remote", "set-url", "origin", root)  # so that no test fetches this repository
    for name in ("dojo", "solutions", "tests/drills"):
        shutil.rmtree(root / name)
        shutil.copytree(source / name, root / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("katas.toml", "cards.toml", "NOTES.md", "pyproject.toml", "Makefile"):
        shutil.copy(source / name, root)
    for kata in catalog.get_katas().values():
        (root / "katas" / f"{kata.name}.py").write_bytes(stubs.build_starting_stub(kata).encode())
    commit_all(root, "current")
    for path in [*root.glob("katas/*.py"), *root.glob("solutions/**/*.py")]:
        path.write_bytes(path.read_bytes().replace(b'"""', f'"""{NEW_SENTENCE}'.encode(), 1))
    append_text(root / "NOTES.md", NEW_SENTENCE)
    commit_all(root, "next")
    append_text(root / "pyproject.toml", "# A new dependency.\n")
    commit_all(root, "dependencies")
    return root


@pytest.fixture
def create_clone(remote, tmp_path):
    """Return a function that makes a learner's clone at `revision`, whose remote is at `latest`."""

    def create_clone_at(revision, latest="next"):
        origin, root = tmp_path / "origin.git", tmp_path / "my clone"
        run_git(tmp_path, "clone", "-q", "--shared", "--bare", remote, origin)
        run_git(origin, "update-ref", "refs/heads/main", revision)
        run_git(tmp_path, "clone", "-q", "--shared", origin, root)
        run_git(origin, "update-ref", "refs/heads/main", latest)
        (tmp_path / "pip.py").write_text(FAKE_PIP)
        learner = Learner(Workspace(root))
        learner.environment |= GIT_ENVIRONMENT | {
            "PYTHONPATH": os.pathsep.join([str(root), str(tmp_path)]),
            "PIP_CALLS": str(tmp_path / "pip_calls"),
        }
        learner.environment.pop("PYTHONDONTWRITEBYTECODE", None)  # compile the clone only once
        return learner

    return create_clone_at


def run_successfully(learner, *arguments, **options):
    result = learner.run(*arguments, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def list_started_katas(learner):
    katas = json.loads(run_successfully(learner, "list", "--json"))["katas"]
    return {kata["name"]: kata["state"] for kata in katas if kata["state"] != "todo"}


def start_work(learner):
    """Solve a kata, and leave an attempt and a mock open. Return the edited files by name."""
    learner.write("two_sum", (learner.root / "solutions/two_sum.py").read_bytes())
    run_successfully(learner, "test")
    learner.write("min_queue", "previous_answer = 1\n")
    for name in ("min_queue", "rsa"):
        run_successfully(learner, "practice", name, stdin="q\n")
    run_successfully(learner, "hint", "rsa")
    run_successfully(learner, "mock", "trees", stdin="q\n")
    mock_kata = learner.get_records()[-1].kata
    for name in ("rsa", mock_kata):
        append_text(learner.get_path(name), "def draft():\n    return 1\n")
    append_text(learner.get_path("dijkstra"), "# Use a heap?\n")
    return {name: learner.read(name) for name in ("two_sum", "rsa", mock_kata, "dijkstra")}


def test_reset_pull_and_restore_all_from_release_2_then_update(create_clone):
    learner = create_clone(RELEASE_2, latest="current")
    answers = start_work(learner)
    records, states = learner.get_records(), list_started_katas(learner)
    assert states["two_sum"] == "solved" and {record.outcome for record in records} == {"open"}

    def assert_work_is_intact():
        assert {name: learner.read(name) for name in answers} == answers
        assert learner.get_records() == records and list_started_katas(learner) == states
        assert learner.get_events("rsa")[-1] == "hint"
        # An archived copy would keep the open attempt from counting.
        assert not learner.workspace.get_archive(catalog.find_kata("rsa")).list_entries()

    run_successfully(learner, "reset", "--all")
    run_git(learner.root, "pull", "-q")
    assert {record.outcome for record in learner.get_records()} == {"dropped"}
    run_successfully(learner, "restore", "--all")
    assert_work_is_intact()
    assert "nothing to restore" in run_successfully(learner, "restore", "--all")

    run_git(learner.root.parent / "origin.git", "update-ref", "refs/heads/main", "next")
    run_successfully(learner, "update")
    assert_work_is_intact()
    assert NEW_SENTENCE in learner.read("min_queue")
    modified_paths = run_git(learner.root, "diff", "--name-only", "next").split()
    assert modified_paths == sorted(f"katas/{name}.py" for name in answers)
    assert run_git(learner.root, "diff", "--cached", "next") == ""


def test_update_of_a_release_2_clone_that_a_plain_pull_refuses(create_clone, remote):
    learner = create_clone(RELEASE_2)
    learner.write("two_sum", answer := (learner.root / "solutions/two_sum.py").read_bytes())
    run_successfully(learner, "test")
    run_git(learner.root, "pull", check=False)
    assert run_git(learner.root, "rev-parse", "HEAD").startswith(RELEASE_2)
    # That release has no `update`, so the command comes from another installation.
    learner.environment["PYTHONPATH"] = os.pathsep.join([str(remote), str(learner.root.parent)])
    run_successfully(learner, "update")
    assert run_git(learner.root, "diff", "--name-only", "next") == "katas/two_sum.py"
    assert learner.get_path("two_sum").read_bytes() == answer
    assert list_started_katas(learner) == {"two_sum": "solved"}


@pytest.mark.parametrize("revision", [RELEASE_1, RELEASE_2, "current"])
def test_workspace_gets_current_stubs_and_keeps_edits(create_clone, workspace, revision):
    installer, learner = create_clone(revision), Learner(workspace)
    run_successfully(installer, "init", workspace.root)
    learner.environment = installer.environment
    learner.write("min_queue", (installer.root / "solutions/min_queue.py").read_bytes())
    run_successfully(learner, "test")
    append_text(learner.get_path("dijkstra"), "# Use a heap?\n")
    learner.write("rsa", learner.read("rsa").replace('"""', '"""My note. ', 1))
    learner.write("knn", learner.read("knn").replace("\n", "\r\n"))
    edits = {name: learner.read(name) for name in ("min_queue", "dijkstra", "rsa")}
    if revision != "current":
        run_git(installer.root, "pull", "-q")
    run_successfully(learner, "update")
    for name in catalog.get_katas():
        assert learner.read(name) == edits.get(name, installer.read(name))
    assert NEW_SENTENCE in learner.read("knn")
    assert (workspace.root / "NOTES.md").read_text(encoding="utf-8").endswith(NEW_SENTENCE)
    assert "update" in (workspace.root / "Makefile").read_text()
    assert list_started_katas(learner) == {"min_queue": "solved"}
    assert not (workspace.state_directory / "archive").exists()


def test_local_commits_are_merged_and_answers_stay_whole(create_clone):
    learner = create_clone("current")
    learner.write("two_sum", "committed = 1\n")
    append_text(learner.get_path("dijkstra"), "# This would merge without a conflict.\n")
    (learner.root / "todo.txt").write_text("mine")
    commit_all(learner.root, "mine")
    learner.write("rsa", "staged = 1\n")
    run_git(learner.root, "add", "katas")
    learner.write("rsa", "unstaged = 1\n")
    learner.get_path("knn").unlink()
    answers = {name: learner.read(name) for name in ("two_sum", "dijkstra", "rsa")}
    run_successfully(learner, "update")
    assert {name: learner.read(name) for name in answers} == answers
    assert run_git(learner.root, "status", "--short") == "M katas/rsa.py"
    assert run_git(learner.root, "tag", "--merged").split() == ["current", "mine", "next"]
    assert learner.run("history", "rsa", 1).stdout == "staged = 1\n"


def test_conflict_changes_nothing_and_the_advice_resolves_it(create_clone):
    learner = create_clone("current")
    append_text(learner.root / "NOTES.md", "My note.")
    learner.write("rsa", "answer = 1\n")
    for expected_advice in ("Commit them", "git restore"):
        state = run_git(learner.root, "status", "--short", "--branch").partition("\n")[2]
        result = learner.run("update")
        assert result.returncode == 1 and expected_advice in result.stderr
        assert run_git(learner.root, "status", "--short", "--branch").partition("\n")[2] == state
        assert (learner.root / "NOTES.md").read_text(encoding="utf-8").endswith("My note.")
        run_git(learner.root, "commit", "-qm", "Notes", "NOTES.md", check=False)
    commands = [line for line in result.stderr.splitlines() if line.startswith("  git")]
    script = " && ".join(commands)
    subprocess.run(script, shell=True, cwd=learner.root, env=learner.environment, check=True)
    run_successfully(learner, "update")
    assert learner.read("rsa") == "answer = 1\n" and NEW_SENTENCE in learner.read("knn")


def test_unreachable_remote_changes_nothing(create_clone):
    learner = create_clone("current")
    learner.write("rsa", "answer = 1\n")
    run_git(learner.root, "remote", "set-url", "origin", learner.root.parent / "missing.git")
    result = learner.run("update")
    assert result.returncode == 1
    assert "Cannot fetch" in result.stderr and "run: kata update" in result.stderr
    assert run_git(learner.root, "status", "--short") == "M katas/rsa.py"


def test_failed_dependency_install_is_retried(create_clone, tmp_path):
    learner = create_clone("current", latest="dependencies")
    learner.environment["PIP_STATUS"] = "1"
    assert "could not be installed" in learner.run("update").stderr
    del learner.environment["PIP_STATUS"]
    run_successfully(learner, "update")
    run_successfully(learner, "update")
    expected_call = f"install --quiet --editable {learner.root}"
    assert (tmp_path / "pip_calls").read_text().splitlines() == [expected_call] * 2


KILL_AT_GIT_CALL = """
import os, subprocess, sys
from pathlib import Path
from dojo.workspace.installation import Clone

remaining_calls, wait = int(sys.argv[1]), subprocess.Popen.wait

def wait_then_kill(process):
    global remaining_calls
    status = wait(process)
    remaining_calls -= process.args[4] in ("fetch", "commit-tree", "reset", "merge")
    if not remaining_calls:
        os.kill(os.getpid(), 9)
    return status

subprocess.Popen.wait = wait_then_kill
clone = Clone(Path.cwd())
clone.fast_forward(clone.fetch_target("origin/main"))
"""


def test_kill_after_each_git_write_loses_nothing(create_clone):
    learner = create_clone("current")
    learner.write("two_sum", "committed = 1\n")
    commit_all(learner.root, "mine")
    learner.write("rsa", "answer = 1\n")
    for call_count in range(1, 7):  # fetch, reset, commit-tree, reset, merge
        command = [sys.executable, "-P", "-c", KILL_AT_GIT_CALL, str(call_count)]
        result = subprocess.run(command, cwd=learner.root, env=learner.environment, timeout=60)
        assert result.returncode == (-9 if call_count <= 5 else 0)
        assert learner.read("rsa") + learner.read("two_sum") == "answer = 1\ncommitted = 1\n"
    assert run_git(learner.root, "status", "--short") == "M katas/rsa.py"
    assert NEW_SENTENCE in learner.read("knn")
    assert not learner.workspace.get_archive(catalog.find_kata("rsa")).list_entries()


def test_update_completes_a_checkout_that_git_left_half_written(create_clone):
    learner = create_clone("current")
    learner.write("rsa", "answer = 1\n")
    run_git(learner.root, "restore", "--source=next", "katas/knn.py", "solutions/knn.py")
    (learner.root / "NOTES.md").write_bytes(b"")
    (learner.root / "solutions/adam.py").unlink()
    (learner.root / ".git/index.lock").touch()
    assert "index.lock" in learner.run("update").stderr
    (learner.root / ".git/index.lock").unlink()
    run_successfully(learner, "update")
    assert run_git(learner.root, "diff", "--name-only", "next") == "katas/rsa.py"
    assert learner.read("rsa") == "answer = 1\n"


def test_update_is_refused_during_a_timed_attempt(learner):
    with learner.workspace.lock_kata(catalog.find_kata("rsa")):
        assert "in use in another terminal" in learner.run("update", "--offline").stderr


def test_edited_notes_are_kept(learner):
    (learner.root / "NOTES.md").write_text("My notes.")
    assert learner.workspace.refresh_templates() == []


def test_source_of_a_tool_is_read_from_its_metadata(monkeypatch, tmp_path):
    metadata_directory = tmp_path / "kata_dojo-1.dist-info"
    metadata_directory.mkdir()
    (metadata_directory / "METADATA").write_text("Name: kata-dojo\nVersion: 1\n")
    (tmp_path / "katas.toml").touch()
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(installation, "is_editable", lambda: False)
    url = tmp_path.as_uri()
    for origin, expected in [
        ({"url": url, "dir_info": {}}, tmp_path),
        ({"url": f"{url}/deleted", "dir_info": {}}, None),
        ({"url": url, "vcs_info": {"requested_revision": "main"}}, f"git+{url}@main"),
        ({"url": url, "archive_info": {}}, None),
    ]:
        (metadata_directory / "direct_url.json").write_text(json.dumps(origin))
        assert installation.find_source() == expected
