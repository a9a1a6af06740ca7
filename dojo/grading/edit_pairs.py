"""Combine two edits of one source."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from itertools import combinations, takewhile
from operator import eq

from dojo.grading.edits import Edit

_TOKEN = re.compile(r"\w+|[<>=!]=|//|\s+|.")
# An off-by-one error often has opposite signs in its two occurrences.
_SIGN = re.compile(r"[-+]")


@dataclass(frozen=True)
class _Patch:
    start: int  # token indices in the original text
    end: int
    tokens: list[str]


class EditCombiner:
    def __init__(self, text: str) -> None:
        self._tokens = _TOKEN.findall(text.removesuffix("\n") + "\n")
        self._get_patch = cache(self._compute_patch)

    def apply_edits(self, edits: tuple[Edit, ...]) -> str | None:
        """Return the text with all of `edits`, or None if they overlap."""
        if len(edits) == 1:
            return edits[0].text
        first, second = sorted(map(self._get_patch, edits), key=lambda patch: patch.start)
        if first.end >= second.start:
            return None
        tokens = self._tokens.copy()
        for patch in (second, first):
            tokens[patch.start : patch.end] = patch.tokens
        return "".join(tokens)

    def pair_equal_changes(self, edits: list[Edit]) -> list[tuple[Edit, Edit]]:
        """Pair the edits that replace the same tokens in the same way, the likeliest first."""
        groups = defaultdict(list)
        for edit in edits:
            patch = self._get_patch(edit)
            old, new = "".join(self._tokens[patch.start : patch.end]), "".join(patch.tokens)
            groups[edit.rank, frozenset(_SIGN.sub("±", t.strip()) for t in (old, new))].append(edit)
        ordered = sorted(groups.values(), key=lambda group: (group[0].rank, len(group)))
        return [pair for group in ordered for pair in combinations(group, 2)]

    def _compute_patch(self, edit: Edit) -> _Patch:
        old, new = self._tokens, _TOKEN.findall(edit.text)
        start = _count_common_prefix(old, new)
        suffix_length = _count_common_prefix(old[start:][::-1], new[start:][::-1])
        return _Patch(start, len(old) - suffix_length, new[start : len(new) - suffix_length])


def _count_common_prefix(first: list[str], second: list[str]) -> int:
    return sum(takewhile(bool, map(eq, first, second)))
