"""The output of `kata show`, `hint`, `notes`, `peek` and `quiz`."""

import ast
import re
from collections.abc import Iterable
from datetime import date

from rich.text import Text
lazy from rich.markdown import Markdown

from dojo.content.catalog import Kata
from dojo.content.mock_statements import Disclosure, redact_stub
from dojo.views.terminal import (
    console,
    format_command,
    format_count,
    format_relative_date,
    print_lines,
    render_heading,
    render_paragraph,
)
lazy from dojo.content import notes, stubs
lazy from dojo.content.cards import Card
lazy from dojo.progress.schedule import Rating
lazy from dojo.results import Verdict
lazy from dojo.session.quiz import Quiz
lazy from dojo.views.verdicts import format_complexity

_BOILERPLATE = re.compile(r'(?m)^(from \S+ import|import | +raise NotImpl| +"""$).*\n?')
_BLANK_LINE_BEFORE_METHOD = re.compile(r"(?m)^\n(?=    (def |@))")
_NODE_CLASS = re.compile(r"(?m)^@dataclass.*\nclass (\w+)(?:\[.*\])?:\n((?:    \w+: .*\n)+)")
_HINT_TITLES = ("a nudge", "the key idea", "an outline")
_FAILURE_LABELS = {"time": "too slow", "space": "too much space"}


def render_statement(
    kata: Kata, disclosure: Disclosure = "all", *, uses_torch: bool = False
) -> Text:
    """Render what the kata's level adds to the stub, without imports and empty bodies."""
    stub = stubs.build_level_statement(kata, uses_torch=uses_torch)
    if not kata.levels:  # an assessment with levels states everything
        stub = redact_stub(stub, disclosure)
    tree = ast.parse(stubs.build_stub(kata, uses_torch=uses_torch) if kata.levels else stub)
    title, _, prose = (ast.get_docstring(tree) or "").partition("\n")
    code = _BOILERPLATE.sub("", "\n".join(stub.splitlines()[tree.body[0].end_lineno :]))
    code = re.sub(r"\n{3,}", "\n\n", code.replace('"""', "")).strip()
    code = _NODE_CLASS.sub(_format_node_class, _BLANK_LINE_BEFORE_METHOD.sub("", code))
    body = Text(f"{prose}\n\n{code}".rstrip() if prose else f"\n{code}")
    body.highlight_regex(r"(?m)^ *(>>>|\.\.\.) .*", "cyan")
    body.highlight_regex(r"(?ms)^ *(def|class) \w+[(:\[].*?(?<=:)$|^Budget", "bold")
    topic = f" · {kata.topic}" if disclosure == "all" else ""
    level = f" · level {kata.level} of {kata.level_count}" if kata.levels else ""
    minutes = kata.levels[kata.level - 1].par_minutes if kata.levels else kata.par_minutes
    subtitle = Text(f"{kata.name}{topic}{level} · par {minutes} minutes", "dim")
    return Text("\n").join([render_heading(title), subtitle, body])


def render_statements(
    levels: Iterable[Kata], disclosure: Disclosure, *, uses_torch: bool = False
) -> Text:
    return Text("\n\n").join(
        render_statement(level, disclosure, uses_torch=uses_torch) for level in levels
    )


def _format_node_class(match: re.Match[str]) -> str:
    fields = re.findall(r"(?m)^    (\w+):", match[2])
    return f"Given: {match[1]}({', '.join(fields)})\n"


def render_hints(kata: Kata, indices: Iterable[int]) -> Text:
    if not kata.hints:
        return Text(f"{kata.name} has no hints. They belong in {kata.root / 'katas.toml'}.")
    blocks = []
    for index in indices:
        title = render_heading(f"Hint {index + 1} of {len(kata.hints)}: {_HINT_TITLES[index]}")
        blocks.append(Text.assemble(title, "\n", kata.hints[index]))
        if index == len(kata.hints) - 1:
            command = format_command("peek", kata.name)
            blocks.append(Text(f"There are no more. The reference is next: {command}", "dim"))
    return Text("\n\n").join(blocks)


def print_notes(section: notes.Section) -> None:
    if console.is_terminal:
        console.print(render_notes(section), width=min(console.width, 100))
    else:
        print_lines(_format_markdown(section))


def render_notes(section: notes.Section) -> Markdown:
    return Markdown(_format_markdown(section), code_theme="ansi_dark", hyperlinks=False)


def _format_markdown(section: notes.Section) -> str:
    return f"## {section.title[0].upper()}{section.title[1:]}\n\n{section.body}"


def print_notes_index() -> None:
    sections, example = notes.get_topic_sections(), format_command("notes", "sorting")
    width = max(map(len, sections))
    print_lines(render_heading(f"Name a kata or a topic, as in `{example}`"))
    print_lines(*(f"  {name:<{width}}  {section.title}" for name, section in sections.items()))


def print_measured_approach(label: str, verdict: Verdict, idea: str = "") -> None:
    kinds = [failure.kind for failure in verdict.failures]
    status = (f"   {_FAILURE_LABELS.get(kinds[0], 'not accepted')}" if kinds else "", "red")
    if len(verdict.measured) == 1:
        complexity = format_complexity(verdict.measured[0])
        print_lines(Text.assemble((f"  {label:<28} ", "bold"), complexity, status))
    else:
        print_lines(Text.assemble((f"  {label}", "bold"), status))
        print_lines(*(f"     {m.function:<25} {format_complexity(m)}" for m in verdict.measured))
    if idea:
        print_lines(render_paragraph(idea, "     "))


def print_question(card: Card, number: int, card_count: int) -> None:
    subject = card.kata.name if card.kata and card.is_follow_up else card.topic
    print_lines("", Text(f"{number}/{card_count} · {subject}", "dim"))
    print_card_text(card.question, "bold")


def print_card_text(text: str, style: str) -> None:
    print_lines(*(Text(render_paragraph(line, "  ").plain, style) for line in text.splitlines()))


def print_due_date(due: date) -> None:
    print_lines(Text(f"  The next review is {format_relative_date(due)}.", "dim"))


def print_quiz_summary(quiz: Quiz) -> None:
    if quiz.ratings:
        recalled = sum(rating != Rating.AGAIN for rating in quiz.ratings)
        print_lines("", f"You recalled {recalled} of {format_count(len(quiz.ratings), 'card')}.")
    if quiz.pending_cards:
        print_lines(f"Still due or new: {format_count(len(quiz.pending_cards), 'card')}.")
        return
    next_due = f" The next is {format_relative_date(quiz.next_due)}." if quiz.next_due else ""
    print_lines(f"No card is due.{next_due}")
    if quiz.locked:
        questions = format_count(len(quiz.locked), "follow-up question")
        print_lines(f"Solving katas unlocks {questions}.")
