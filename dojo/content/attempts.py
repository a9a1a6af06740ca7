"""Read a kata's sample attempts and their expected verdicts from `tests/attempts/NAME.toml`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import rtoml

from dojo.content.approaches import load_approaches
from dojo.content.catalog import Kata
from dojo.content.pytorch import has_torch_import, is_torch_installed


@dataclass(frozen=True)
class SampleAttempt:
    kata: Kata  # at the level that the attempt is written for
    name: str
    expected: str  # `right`, `remark`, or the kind of failure
    text: str
    base_text: str = ""  # the text before its `old` → `new` edits, if it has any
    hangs: bool = False  # it never finishes on some small input

    @property
    def is_correct(self) -> bool:
        return self.expected in ("right", "remark")

    @property
    def imports_torch(self) -> bool:
        return self.kata.accepts_torch and has_torch_import(self.text)


def load_sample_attempts(kata: Kata, directory: Path | None = None) -> list[SampleAttempt]:
    """`directory` defaults to `tests/attempts` in the kata's root.

    Those that import PyTorch are omitted where it is not installed.
    """
    entries = _load_entries(kata, directory)
    entries.pop("equivalent", None)
    approaches = {approach.name: approach.runnable_source for approach in load_approaches(kata)}

    def get_level(name: str) -> Kata:
        return kata.get_level(entries[name].get("level", kata.level))

    def build_base_text(name: str) -> str:
        if base := entries[name].get("base"):
            return build_text(base)
        return get_level(name).read_solution()

    def build_text(name: str) -> str:
        entry = entries.get(name, {})
        if not entry.keys() & {"code", "old"}:
            if name not in approaches:
                raise ValueError(f"{kata.name}.toml: {name} is neither an attempt nor an approach")
            return approaches[name]
        text = build_base_text(name) if entry.keys() & {"base", "old"} else ""
        for old, new in zip(_get_list(entry, "old"), _get_list(entry, "new"), strict=True):
            if text.count(old) != 1:
                raise ValueError(f"{kata.name}.toml [{name}]: found {text.count(old)} times: {old}")
            text = text.replace(old, new)
        return "\n\n".join(filter(None, [text, entry.get("code")]))

    attempts = []
    for name, entry in entries.items():
        base_text = build_base_text(name) if "old" in entry else ""
        text = build_text(name)
        hangs = entry.get("hangs", False)
        attempt = SampleAttempt(get_level(name), name, entry["expect"], text, base_text, hangs)
        attempts.append(attempt)
    return [each for each in attempts if not each.imports_torch or is_torch_installed()]


def load_known_faults(kata: Kata, *, uses_torch: bool = False) -> list[SampleAttempt]:
    """Return the wrong attempts that a call exposes, up to the kata's level.

    The others give right results: they are too slow, too large, or use the wrong method.
    """
    return [
        attempt
        for attempt in load_sample_attempts(kata.get_level(kata.level_count))
        if attempt.kata.level <= kata.level and attempt.imports_torch == uses_torch
        if attempt.expected in ("answer", "error") or attempt.hangs
    ]


def find_torch_reference(kata: Kata) -> str | None:
    """Return the first right attempt in PyTorch that covers the kata's level."""
    attempts = load_sample_attempts(kata.get_level(kata.level_count))
    correct = (each for each in attempts if each.is_correct and each.imports_torch)
    return next((each.text for each in correct if each.kata.level >= kata.level), None)


def load_equivalent_mutants(kata: Kata) -> dict[str, str]:
    """Map the label of each equivalent mutant to the reason why it is correct."""
    return dict(_load_entries(kata).get("equivalent", {}))


def _load_entries(kata: Kata, directory: Path | None = None) -> dict[str, Any]:
    path = (directory or kata.root / "tests" / "attempts") / f"{kata.name}.toml"
    return rtoml.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def _get_list(entry: dict[str, Any], key: str) -> list[str]:
    value = entry.get(key, [])
    return [value] if isinstance(value, str) else list(value)
