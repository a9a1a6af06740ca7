"""The paths of a learner's files, and the operations that overwrite them safely."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

lazy from filelock import FileLock, Timeout

from dojo.content import catalog, stubs
from dojo.content.catalog import Kata
from dojo.content.pytorch import has_torch_import
from dojo.errors import DojoError, UsageError
from dojo.workspace.archive import Archive, ArchiveEntry
from dojo.workspace.templates import MAKEFILE, TemplateLog, compute_digest
from dojo.workspace.writing import remove_temporary_files, write_atomically

_MAX_SNAPSHOT_BYTES = 1_000_000  # above the size limit of an attempt


@dataclass(frozen=True)
class Workspace:
    root: Path
    prefers_torch: bool = False  # in the stubs that it writes

    @classmethod
    def find_enclosing(cls) -> Workspace | None:
        """Return the workspace that contains the working directory, or else the checkout."""
        cwd = Path.cwd()
        candidates = (cls(path) for path in (cwd, *cwd.parents, catalog.get_content_root()))
        return next((workspace for workspace in candidates if workspace._is_initialized()), None)

    @classmethod
    def require_enclosing(cls) -> Workspace:
        if workspace := cls.find_enclosing():
            return workspace
        raise UsageError("There is no kata workspace here or above. Make one: kata init DIR")

    @property
    def katas_directory(self) -> Path:
        return self.root / "katas"

    @property
    def state_directory(self) -> Path:
        """The journal, archive and caches. Git ignores it, and no command removes it."""
        return self.root / ".dojo"

    def create_files(self) -> list[Path]:
        """Write the missing generated files, and return their paths."""
        try:
            return self._write_templates(replace_outdated=False)
        except OSError as error:
            raise DojoError(f"Cannot create a workspace in {self.root}: {error}") from None

    def refresh_templates(self) -> list[Path]:
        """Write the files that are missing, or outdated and unedited. Return their paths."""
        return self._write_templates(replace_outdated=True)

    def get_path(self, kata: Kata) -> Path:
        return self.katas_directory / f"{kata.name}.py"

    def get_mtime(self, kata: Kata) -> float:
        return self.get_path(kata).stat().st_mtime if self.get_path(kata).exists() else 0

    def get_archive(self, kata: Kata) -> Archive:
        return Archive(self.state_directory / "archive" / kata.name)

    def get_snapshots(self, kata: Kata) -> Archive:
        """Return every graded version. The archive is separate, and holds whole attempts."""
        return Archive(self.state_directory / "graded" / kata.name)

    def get_debug_archive(self, kata: Kata) -> Archive:
        """Return every version from `kata debug`. None is the learner's own answer."""
        return Archive(self.state_directory / "debug" / kata.name)

    def get_debug_state_path(self, kata: Kata) -> Path:
        return self.get_debug_archive(kata).directory / "attempt.json"

    def is_debugging(self, kata: Kata) -> bool:
        return os.path.exists(self.get_debug_state_path(kata))

    def holds_debug_code(self, kata: Kata) -> bool:
        """Whether the file is being debugged, or an editor has saved such a version again."""
        if not os.path.exists(self.get_debug_archive(kata).directory):
            return False
        with suppress(OSError):
            text = self.get_path(kata).read_text(encoding="utf-8-sig", errors="replace")
            if not self.is_debugging(kata) and self.get_debug_archive(kata).find_entry(text):
                return not self.get_archive(kata).find_entry(text)
        return self.is_debugging(kata)

    def write_debug_files(self, kata: Kata, state: bytes, content: bytes | None = None) -> None:
        """Store a debugging attempt's state, and replace the kata's file with any `content`.

        The state comes first, so that `content` is never taken for the learner's answer.
        """
        with self._report_write_errors(kata), ExitStack() as rollback:
            if content is not None:
                self.archive_file(kata)
                self.get_debug_archive(kata).add_entry(content)
            if not self.is_debugging(kata):
                rollback.callback(self.get_debug_state_path(kata).unlink, missing_ok=True)
            write_atomically(self.get_debug_state_path(kata), state)
            if content is not None:
                write_atomically(self.get_path(kata).resolve(), content)
            rollback.pop_all()

    def is_snapshot(self, kata: Kata, entry: ArchiveEntry) -> bool:
        return entry.path.parent == self.get_snapshots(kata).directory

    def save_snapshot(self, kata: Kata) -> None:
        """Copy the file that is being graded. A failure must not stop the grading."""
        with suppress(OSError):
            if self.get_path(kata).stat().st_size > _MAX_SNAPSHOT_BYTES:
                return
            if self.holds_debug_code(kata):
                self._archive_debug_code(kata)
                return
            content = self.get_path(kata).read_bytes()
            latest = self.find_latest_entry(kata)
            is_saved = latest and self.is_snapshot(kata, latest) and self.matches_file(kata, latest)
            if not is_saved and not self.is_stub(kata, content):
                self.ensure_state_directory()
                self.get_snapshots(kata).append_entry(content, durable=False)

    def move_to_snapshots(self, kata: Kata, entry: ArchiveEntry) -> None:
        if not self.is_snapshot(kata, entry):
            with self._report_write_errors(kata):
                self.get_snapshots(kata).append_entry(entry.path.read_bytes())
                entry.path.unlink()

    def find_latest_entry(self, kata: Kata) -> ArchiveEntry | None:
        """Return the newest archived or graded version that is not an unedited stub."""
        candidates: list[ArchiveEntry] = []
        for archive in (self.get_archive(kata), self.get_snapshots(kata)):
            newest_first = reversed(archive.list_entries())
            edited = (e for e in newest_first if not self.is_stub(kata, e.path.read_bytes()))
            candidates += islice(edited, 1)
        return max(candidates, key=lambda entry: entry.saved_at, default=None)

    def matches_file(self, kata: Kata, entry: ArchiveEntry) -> bool:
        return (
            self.get_path(kata).exists()
            and self.get_path(kata).read_bytes() == entry.path.read_bytes()
        )

    def load_template_log(self) -> TemplateLog:
        return TemplateLog(self.state_directory / "templates.txt")

    def build_stub(self, kata: Kata) -> str:
        return stubs.build_starting_stub(kata, uses_torch=self.prefers_torch and kata.accepts_torch)

    def render_stub(self, kata: Kata, text: str = "") -> bytes:
        return (text or self.build_stub(kata)).encode().replace(b"\n", self._detect_line_ending())

    def has_torch_file(self, kata: Kata) -> bool:
        with suppress(OSError):
            if kata.accepts_torch:
                return has_torch_import(self.get_path(kata).read_text("utf-8", "replace"))
        return False

    def is_stub(self, kata: Kata, content: bytes) -> bool:
        """Whether `content` is blank, or a stub of any version with not even a comment added."""
        stub = stubs.build_starting_stub(kata).encode()
        is_current = compute_digest(content) == compute_digest(stub)
        return is_current or not content.strip() or content in self.load_template_log()

    def has_edits(self, kata: Kata) -> bool:
        return self.get_path(kata).exists() and not self.is_stub(
            kata, self.get_path(kata).read_bytes()
        )

    def check_no_session(self) -> None:
        """Raise DojoError if another terminal has locked a kata."""
        for lock_path in self.state_directory.glob("locks/*.lock"):
            if kata := catalog.get_katas().get(lock_path.stem):
                with self.lock_kata(kata):
                    pass

    def reset_file(self, kata: Kata, text: str = "") -> ArchiveEntry | None:
        """Write the kata's stub, or the variant of it in `text`."""
        entry = self.overwrite_file(kata, stub := self.render_stub(kata, text))
        with suppress(OSError):  # at worst, the next update does not replace this stub
            self.load_template_log().add_templates([stub])
        with suppress(OSError):
            self._get_level_path(kata).unlink()
        return entry

    def count_levels_passed(self, kata: Kata) -> int:
        """Return the most levels that the kata's file has passed since it was last reset."""
        if kata.level_count > 1:
            with suppress(OSError, ValueError):
                return max(0, int(self._get_level_path(kata).read_bytes()))
        return 0

    def get_levels_before(self, kata: Kata) -> int | None:
        """Return the count that a new verdict is compared with. Debugged code has none."""
        return None if self.holds_debug_code(kata) else self.count_levels_passed(kata)

    def get_current_level(self, kata: Kata) -> Kata:
        """Return the kata at the latest level that has been revealed."""
        return kata.get_level(min(self.count_levels_passed(kata) + 1, kata.level_count))

    def record_levels_passed(self, kata: Kata, count: int) -> None:
        """If the write fails, the next grading repeats it."""
        is_new = kata.level_count > 1 and count > self.count_levels_passed(kata)
        if is_new and not self.holds_debug_code(kata):
            with suppress(OSError):
                self.ensure_state_directory()
                write_atomically(self._get_level_path(kata), b"%d\n" % count, durable=False)

    def overwrite_file(self, kata: Kata, content: bytes) -> ArchiveEntry | None:
        """Archive the kata's file, then replace it. Return the archive entry, if any."""
        with self.lock_kata(kata), self._report_write_errors(kata):
            entry = self.archive_file(kata)
            write_atomically(self.get_path(kata).resolve(), content)  # follow a symlink
            self.get_debug_state_path(kata).unlink(missing_ok=True)
        return entry

    def archive_file(self, kata: Kata) -> ArchiveEntry | None:
        """Archive the kata's file, unless it is missing or an unedited stub."""
        with self._report_write_errors(kata):
            if not self.get_path(kata).exists():
                return None
            if self.holds_debug_code(kata):
                self._archive_debug_code(kata)
                return None
            content = self.get_path(kata).read_bytes()
            return (
                None if self.is_stub(kata, content) else self.get_archive(kata).add_entry(content)
            )

    def archive_copy(self, kata: Kata, path: Path) -> None:
        """Add a file from elsewhere to the archive, unless its contents are there already."""
        with self._report_write_errors(kata):
            archive, content = self.get_archive(kata), path.read_bytes()
            if all(entry.path.read_bytes() != content for entry in archive.list_entries()):
                archive.add_entry(content)

    @contextmanager
    def lock_kata(self, kata: Kata) -> Iterator[None]:
        """Stop other processes from replacing the file. The OS releases a dead process's lock."""
        with self._report_write_errors(kata):
            path = self.ensure_state_directory() / "locks" / f"{kata.name}.lock"
            lock = FileLock(path, timeout=0.5, is_singleton=True)
            try:
                lock.acquire()
            except Timeout:
                raise DojoError(
                    f"{kata.name} is in use in another terminal; quit there first."
                ) from None
        try:
            self._remove_stale_files(kata)
            yield
        finally:
            lock.release()

    def ensure_state_directory(self) -> Path:
        gitignore = self.state_directory / ".gitignore"
        if not gitignore.exists():
            write_atomically(gitignore, b"*\n")
        return self.state_directory

    def _archive_debug_code(self, kata: Kata) -> None:
        if not self.is_stub(kata, content := self.get_path(kata).read_bytes()):
            self.get_debug_archive(kata).add_entry(content)

    def _get_level_path(self, kata: Kata) -> Path:
        return self.state_directory / "levels" / f"{kata.name}.txt"

    def _write_templates(self, *, replace_outdated: bool) -> list[Path]:
        files = {
            self.get_path(kata): Workspace(self.root, self.has_torch_file(kata)).render_stub(kata)
            for kata in catalog.get_katas().values()
        }
        if not (self.root / "katas.toml").exists():  # a clone gets these two from git
            files[self.root / "NOTES.md"] = (catalog.get_content_root() / "NOTES.md").read_bytes()
            files[self.root / "Makefile"] = MAKEFILE.encode()
        self.ensure_state_directory()
        template_log = self.load_template_log()
        template_log.add_templates(files.values())
        return [
            path
            for path, content in files.items()
            if template_log.write_template(path, content, replace_outdated=replace_outdated)
        ]

    def _remove_stale_files(self, kata: Kata) -> None:
        """Remove a killed process's temporary files. The lock guarantees that none is in use."""
        file = self.get_path(kata).resolve()
        remove_temporary_files(file.parent, file.name)
        remove_temporary_files(self.get_archive(kata).directory)
        remove_temporary_files(self.state_directory / "checkpoints", f"{kata.name}.json")

    def _detect_line_ending(self) -> bytes:
        """Return the checkout's: with any other, git reports an unedited stub as modified."""
        with suppress(OSError), (self.root / "NOTES.md").open("rb") as notes:
            if notes.readline().endswith(b"\r\n"):
                return b"\r\n"
        return b"\n"

    def _is_initialized(self) -> bool:
        files = (self.get_path(kata) for kata in catalog.get_katas().values())
        return self.state_directory.is_dir() or (
            self.katas_directory.is_dir() and any(map(Path.is_file, files))
        )

    @contextmanager
    def _report_write_errors(self, kata: Kata) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise DojoError(f"A write failed, so {kata.name}.py is unchanged: {error}") from None
