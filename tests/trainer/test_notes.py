"""The links of NOTES.md, and its `pycon` blocks: each is a doctest with its own namespace."""

import doctest
import re

import pytest
from rich.console import Console

from dojo.content import catalog
from dojo.content.notes import get_topic_sections
from dojo.views.study import render_notes

NOTES = (catalog.get_content_root() / "NOTES.md").read_text(encoding="utf-8")
CODE_BLOCK = re.compile(r"^ *```pycon\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


def parse_doctests(markdown):
    """Return a doctest for each block, named after the heading that precedes it."""
    doctests = []
    for block in CODE_BLOCK.finditer(markdown):
        prefix = markdown[: block.start(1)]
        heading = re.findall(r"^##+ ([\w -]+)", prefix, re.MULTILINE | re.ASCII)[-1].strip()
        parser = doctest.DocTestParser()
        doctests.append(parser.get_doctest(block[1], {}, heading, "NOTES.md", prefix.count("\n")))
    return doctests


def make_anchor(heading):
    """Return the anchor that GitHub generates for `heading`."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def list_link_anchors(markdown):
    return re.findall(r"\]\(#([^)]*)\)", markdown)


def count_failures(block):
    return doctest.DocTestRunner(verbose=False).run(block).failed


@pytest.mark.parametrize("block", parse_doctests(NOTES), ids=lambda block: block.name)
def test_code_block_prints_its_documented_output(block):
    assert block.examples
    assert count_failures(block) == 0


def test_every_link_has_its_heading():
    headings = re.findall(r"^#+ (.*)", NOTES, re.MULTILINE)
    assert set(list_link_anchors(NOTES)) - set(map(make_anchor, headings)) == set()


def test_contents_lists_every_topic_and_kata_section_in_order():
    contents, _, sections = NOTES.partition("## Contents\n")[2].partition("\n\n")
    headings = re.findall(r"^(?:##|###(?= \w+: )) (.*)", sections, re.MULTILINE)
    assert list_link_anchors(contents) == [make_anchor(heading) for heading in headings]


def test_every_prompt_is_in_a_pycon_block():
    assert ">>> " not in CODE_BLOCK.sub("", NOTES)


@pytest.mark.parametrize(("output", "failure_count"), [("2", 0), ("3", 1)])
def test_closing_fence_is_not_expected_output(output, failure_count):
    [block] = parse_doctests(f"## Title\n\n```pycon\n>>> 1 + 1\n{output}\n```\nProse.\n")
    assert count_failures(block) == failure_count


def test_code_block_is_rendered_verbatim_without_fences():
    console = Console(width=80, color_system=None)
    with console.capture() as capture:
        console.print(render_notes(get_topic_sections()["complexity"]))
    code = CODE_BLOCK.search(get_topic_sections()["complexity"].body)[1]
    assert all(line in capture.get() for line in code.splitlines())
    assert "```" not in capture.get()
