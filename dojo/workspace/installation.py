"""Update the installation: fast-forward a clone, and reinstall the package.

No answer in katas/ is written to. The target commit is computed without touching the working tree.
The index entry of each modified answer is then set to the target's, so that the fast-forward skips
the file. No answer is ever moved, so an interruption needs no recovery.
"""

import json
import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from urllib.request import url2pathname

from dojo.content import catalog
from dojo.content.pytorch import is_torch_installed
from dojo.errors import DojoError, LibraryMissing
from dojo.workspace.archive import Archive
from dojo.workspace.files import Workspace

_DISTRIBUTION = "kata-dojo"


class GitError(DojoError):
    """A git command failed. The message is its output."""


@dataclass(frozen=True)
class Clone:
    root: Path

    def find_upstream(self) -> str | None:
        """Return the name of the branch that HEAD tracks, such as origin/main."""
        result = self._run_process("rev-parse", "--abbrev-ref", "@{upstream}")
        return None if result.returncode else os.fsdecode(result.stdout).strip()

    def fetch_target(self, upstream: str) -> str:
        """Fetch, and return a commit that contains both HEAD and `upstream`."""
        is_merging = not self._run_process("rev-parse", "--verify", "MERGE_HEAD").returncode
        if is_merging or self._run_git("ls-files", "--unmerged"):
            raise GitError("A merge is in progress. Finish or abort it: see `git status`.")
        try:
            self._run_git("fetch", "--quiet")
        except GitError as error:
            raise GitError(f"Cannot fetch {upstream}; check the network.\n{error}") from None
        head, upstream_commit = self._run_git("rev-parse", "HEAD", upstream).split()
        base = self._run_git("merge-base", head, upstream_commit)
        if base == upstream_commit:
            return head
        return upstream_commit if base == head else self._create_merge_commit(base, upstream)

    def list_changes(self, *revisions: str) -> set[str]:
        """Return the paths that `git diff` reports for `revisions`."""
        return self._list_paths("diff", "--name-only", "--no-renames", "-z", *revisions, "--")

    def fast_forward(self, target: str) -> None:
        incoming = self.list_changes("HEAD", target)
        staged = self.list_changes("--cached") & incoming & self.list_changes("--cached", target)
        untracked = self._list_paths("ls-files", "--others", "--exclude-standard", "-z")
        modified = (self.list_changes("HEAD") | untracked) & incoming | staged
        for file in (self.root / path for path in modified):
            if file.is_file() and not file.stat().st_size:  # git was killed while writing it
                file.unlink()
        existing = {path for path in modified if os.path.lexists(self.root / path)}
        # A file that already equals the target's was written by an interrupted update.
        conflicts = [
            path
            for path in sorted(existing)
            if not _is_answer(path) and (path in staged or not self._matches_commit(path, target))
        ]
        if conflicts:
            raise GitError(
                f"The new version changes files that you have edited: {', '.join(conflicts)}.\n"
                "Commit them, so that they can be merged, or revert your edits."
            )
        for path in filter(_is_answer, staged & existing):
            self._archive_staged_version(path)
        self._reset_index(target, existing)
        try:
            self._run_git(
                *("merge", "--ff-only", "--quiet", "--no-autostash", "--no-overwrite-ignore"),
                target,
                detach=True,
            )
        except GitError:
            self._reset_index("HEAD", existing)
            raise

    def _create_merge_commit(self, base: str, upstream: str) -> str:
        """Merge `upstream` with local commits. A committed answer is kept whole, never merged."""
        result = self._run_process(
            "merge-tree", "--write-tree", "--name-only", "--no-messages", "-z", "HEAD", upstream
        )
        if result.returncode > 1:
            raise GitError(f"Merging needs git 2.38 or later.\n{os.fsdecode(result.stderr)}")
        tree, *unmerged = filter(None, os.fsdecode(result.stdout).split("\0"))
        answers = set(filter(_is_answer, self.list_changes(base, "HEAD")))
        if conflicts := sorted(set(unmerged) - answers):
            paths = shlex.join(conflicts)
            raise GitError(
                f"Your commits conflict with {upstream} in: {paths}.\n"
                "Copy what you want to keep from those files, then revert them:\n"
                f"  git restore --source={base[:12]} -- {paths}\n"
                f"  git commit -m 'Revert local edits' -- {paths}"
            )
        with tempfile.TemporaryDirectory() as directory:
            index_file = Path(directory, "index")
            self._run_git("read-tree", tree, index_file=index_file)
            self._reset_index("HEAD", answers, index_file)
            tree = self._run_git("write-tree", index_file=index_file)
        parents = ("-p", "HEAD", "-p", upstream)
        return self._run_git("commit-tree", tree, *parents, "-m", f"Merge {upstream}")

    def _archive_staged_version(self, path: str) -> None:
        """Archive a version of the answer that only the index holds."""
        content = self._run_process("cat-file", "--filters", f":{path}").stdout
        if content and content != (self.root / path).read_bytes():
            Archive(
                Workspace(self.root).ensure_state_directory() / "archive" / Path(path).stem
            ).add_entry(content)

    def _matches_commit(self, path: str, commit: str) -> bool:
        result = self._run_process("cat-file", "--filters", f"{commit}:{path}")
        return not result.returncode and result.stdout == (self.root / path).read_bytes()

    def _reset_index(
        self, commit: str, paths: Iterable[str], index_file: Path | None = None
    ) -> None:
        if paths := sorted(paths):  # without paths, `git reset` would move HEAD
            self._run_git("reset", "-q", commit, "--", *paths, index_file=index_file, detach=True)

    def _list_paths(self, *arguments: str) -> set[str]:
        return set(filter(None, self._run_git(*arguments).split("\0")))

    def _run_git(
        self, *arguments: str, index_file: Path | None = None, detach: bool = False
    ) -> str:
        result = self._run_process(*arguments, index_file=index_file, detach=detach)
        if result.returncode:
            raise GitError(f"git {arguments[0]} failed: {os.fsdecode(result.stderr).strip()}")
        return os.fsdecode(result.stdout).rstrip("\n")

    def _run_process(
        self, *arguments: str, index_file: Path | None = None, detach: bool = False
    ) -> subprocess.CompletedProcess[bytes]:
        """With `detach`, git runs to completion even if this process group is killed."""
        command = ["git", "--literal-pathspecs", "-C", str(self.root), *arguments]
        environment = os.environ | ({"GIT_INDEX_FILE": str(index_file)} if index_file else {})
        # Files, because a pipe would kill git with SIGPIPE once this process is gone.
        with tempfile.TemporaryFile() as stdout, tempfile.TemporaryFile() as stderr:
            try:
                exit_status = subprocess.Popen(
                    command, stdout=stdout, stderr=stderr, env=environment, start_new_session=detach
                ).wait()
            except OSError as error:
                raise GitError(f"Cannot run git: {error.strerror}.") from None
            stdout.seek(0)
            stderr.seek(0)
            return subprocess.CompletedProcess(command, exit_status, stdout.read(), stderr.read())


def is_clone(directory: Path) -> bool:
    return (directory / ".git").exists() and (directory / "katas.toml").exists()


def _is_answer(path: str) -> bool:
    return path.startswith("katas/")


def is_editable() -> bool:
    return (catalog.get_content_root() / "pyproject.toml").exists()


def find_source() -> Path | str | None:
    """Return the source directory or git URL; None if there is none, as for a wheel."""
    if is_editable():
        return catalog.get_content_root()
    origin = json.loads(metadata.distribution(_DISTRIBUTION).read_text("direct_url.json") or "{}")
    if vcs_info := origin.get("vcs_info"):
        revision = vcs_info.get("requested_revision")
        return f"git+{origin['url']}" + (f"@{revision}" if revision else "")
    if "dir_info" in origin:
        directory = Path(url2pathname(origin["url"], require_scheme=True))
        return directory if (directory / "katas.toml").exists() else None
    return None


def build_install_command(source: Path | str) -> list[str]:
    """Return the command that installs `source` and its dependencies in this environment."""
    requirement = ["--editable", str(source)] if is_editable() else [str(source)]
    if find_spec("pip"):
        # The version number does not change with each commit, and pip would skip the install.
        options = [] if is_editable() else ["--force-reinstall"]
        return [sys.executable, "-P", "-m", "pip", "install", "--quiet", *options, *requirement]
    options = ["--python", sys.executable, "--reinstall-package", _DISTRIBUTION]
    return ["uv", "pip", "install", "--quiet", *options, *requirement]  # uv installs no pip


def require_torch(subject: str) -> None:
    """Raise `LibraryMissing`, with the command for this environment, unless PyTorch is there."""
    if is_torch_installed():
        return
    if find_spec("pip"):
        command = [sys.executable, "-m", "pip", "install", "torch"]
    else:
        command = ["uv", "pip", "install", "--python", sys.executable, "torch"]
    text = subprocess.list2cmdline(command) if sys.platform == "win32" else shlex.join(command)
    raise LibraryMissing(f"{subject} needs PyTorch. Install it: {text}")


def run_installer(command: list[str]) -> None:
    try:
        subprocess.run(command, check=True)
    except OSError, subprocess.CalledProcessError:
        raise DojoError(
            f"The new version could not be installed. This command failed:\n  {shlex.join(command)}"
        ) from None
