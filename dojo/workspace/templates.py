"""Write the generated files (stubs, NOTES.md, Makefile), and recognize an unedited one.

A workspace logs the digest of each file that is generated in it. Releases before 0.3.0 kept no
log, so `legacy_templates.txt` lists their digests. That list is final.
"""

import hashlib
import os
from codecs import BOM_UTF8
from collections.abc import Iterable
from pathlib import Path

from dojo.workspace.writing import remove_temporary_files, write_atomically

_LEGACY_DIGESTS = Path(__file__).with_name("legacy_templates.txt")
MAKEFILE = """\
KATA ?= kata
COMMANDS := test why check-tests practice watch mock debug plan quiz notes list stats
COMMANDS += skip import new show hint peek measure compare history restore reset update
.PHONY: help run $(COMMANDS)

help:
\t@echo "make TARGET [K=name], where TARGET is one of:"
\t@echo "  $(COMMANDS)"
\t@echo "make run K=name C='call'"

run: export CALL := $(value C)
run:
\t@$(KATA) run $(K) "$$CALL"

$(COMMANDS):
\t@$(KATA) $@ $(K)
"""


def compute_digest(content: bytes) -> str:
    """Ignore whitespace and the BOM, which editors and git change on their own."""
    return hashlib.sha256(b"".join(content.removeprefix(BOM_UTF8).split())).hexdigest()[:16]


class TemplateLog:
    def __init__(self, path: Path) -> None:
        self._path = path
        paths = filter(Path.exists, [_LEGACY_DIGESTS, path])
        self._digests = {line for p in paths for line in p.read_text("latin-1").split()}

    def __contains__(self, content: bytes) -> bool:
        return compute_digest(content) in self._digests

    def add_templates(self, contents: Iterable[bytes]) -> None:
        if new_digests := set(map(compute_digest, contents)) - self._digests:
            with self._path.open("a", encoding="ascii") as file:
                # The leading newline ends a line that a killed process left incomplete.
                file.write("".join(f"\n{digest}" for digest in sorted(new_digests)))
            self._digests |= new_digests

    def write_template(self, path: Path, content: bytes, *, replace_outdated: bool) -> bool:
        """Write `path` if it is missing, or optionally if it is an older, unedited template."""
        if os.path.lexists(path):
            if not replace_outdated or not path.is_file():
                return False
            existing = path.read_bytes()
            is_edited = existing.strip() and existing not in self
            if is_edited or compute_digest(existing) == compute_digest(content):
                return False
        remove_temporary_files(path.parent, path.name)
        write_atomically(path.resolve(), content, durable=False)
        return True
