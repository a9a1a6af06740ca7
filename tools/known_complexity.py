"""Compare the classes in a verdict with the known ones in tests/complexity.toml."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from dojo.content import catalog
from dojo.content.approaches import load_approaches
from dojo.content.catalog import Kata
from dojo.results import Measured

REFERENCE = "reference"


@dataclass(frozen=True)
class Comparison:
    label: str  # such as "two_sum space"
    printed: str | None
    expected: list[str]

    @property
    def status(self) -> Literal["right", "absent", "wrong"]:
        if self.printed is None:
            return "absent"
        is_right = _split_factors(self.printed) in map(_split_factors, self.expected)
        return "right" if is_right else "wrong"


def compare_classes(kata: Kata, name: str, measured: list[Measured]) -> Iterator[Comparison]:
    """Yields nothing unless `name` is the reference or an approach."""
    if name not in (REFERENCE, *(approach.name for approach in load_approaches(kata))):
        return
    for each in measured:
        table = _load_tables().get(kata.name, {}).get(each.function, {})
        known = table.get(name, table.get(REFERENCE, {}))
        for resource, printed in (("time", each.time), ("space", each.space)):
            expected = known.get(resource, [])
            forms = [expected] if isinstance(expected, str) else expected
            yield Comparison(f"{each.function} {resource}", printed, forms)


@cache
def _load_tables() -> dict[str, Any]:
    path = catalog.get_content_root() / "tests" / "complexity.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _split_factors(text: str) -> list[str]:
    """The same for n·d and d·n."""
    return sorted(text.split("·")) if re.fullmatch(r"\S+", text) else [text]
