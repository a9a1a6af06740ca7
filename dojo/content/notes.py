"""The sections of NOTES.md: one for each topic, and one for each kata that needs its own."""

import re
from functools import cache
from typing import NamedTuple

from dojo.content import catalog
from dojo.content.catalog import Kata

_TOPIC_HEADING = re.compile(r"## (?P<title>.*) \(`(?P<name>\w+)`\)")
_KATA_HEADING = re.compile(r"### (?P<name>[a-z0-9_]+): (?P<title>.*)")
_SECTION_START = re.compile(r"^(?=## |### [a-z0-9_]+: )", re.MULTILINE)


class Section(NamedTuple):
    name: str
    title: str
    body: str  # Markdown


def get_topic_sections() -> dict[str, Section]:
    """Return each topic's section, excluding the subsections of its katas."""
    return _parse_sections(_TOPIC_HEADING)


def get_kata_section(kata: Kata) -> Section:
    """Return the kata's section, or else its topic's."""
    section = _parse_sections(_KATA_HEADING).get(kata.name) or get_topic_sections().get(kata.topic)
    return section or Section(kata.name, kata.name, "There are no notes on this kata or its topic.")


@cache
def _parse_sections(heading: re.Pattern[str]) -> dict[str, Section]:
    text = (catalog.get_content_root() / "NOTES.md").read_text(encoding="utf-8")
    sections = {}
    for part in _SECTION_START.split(text):
        first_line, _, body = part.partition("\n")
        if match := heading.fullmatch(first_line):
            sections[match["name"]] = Section(match["name"], match["title"], body.strip())
    return sections
