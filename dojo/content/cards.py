"""The quiz's cards: from cards.toml, the notes' sorting table, and the katas themselves."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import rtoml

from dojo.content import catalog, notes
from dojo.content.catalog import Kata
from dojo.errors import UsageError

PATTERNS_TOPIC = "patterns"  # separate, since the kata's topic would reveal the answer


@dataclass(frozen=True)
class Card:
    name: str  # its key in the journal
    topic: str
    question: str
    answer: str
    kata: Kata | None = None
    is_follow_up: bool = False


@cache
def load_cards() -> list[Card]:
    return [
        *_build_follow_up_cards(),
        *_build_pattern_cards(),
        *_build_sorting_cards(),
        *_build_file_cards(),
    ]


def list_card_only_topics() -> list[str]:
    """Return the topics that have cards but no katas."""
    return [
        topic for topic in (PATTERNS_TOPIC, *_load_card_file()) if topic not in catalog.get_topics()
    ]


def select_cards(query: str) -> list[Card]:
    """Return the cards of a kata, a topic, a list or a track."""
    name = query.lower().replace("-", "_")
    if name in (*list_card_only_topics(), *catalog.get_topics()):
        return [card for card in load_cards() if card.topic == name]
    try:
        katas = set(catalog.select_katas([query]))
    except UsageError as error:
        raise UsageError(
            f"{error} There are also cards on {', '.join(list_card_only_topics())}."
        ) from None
    if not catalog.is_group(query):
        return [card for card in load_cards() if card.kata in katas and card.is_follow_up]
    general_topics = {kata.topic for kata in katas} | {"complexity"}
    if name == "notes":
        general_topics.add("design_patterns")
    return [
        card
        for card in load_cards()
        if card.kata in katas or (not card.kata and card.topic in general_topics)
    ]


def _build_follow_up_cards() -> Iterator[Card]:
    for kata in catalog.get_katas().values():
        for number, (question, answer, _) in enumerate(kata.follow_ups, start=1):
            yield Card(f"{kata.name}/{number}", kata.topic, question, answer, kata, True)


def _build_pattern_cards() -> Iterator[Card]:
    for kata in catalog.get_groups()["coding"]:
        if kata.topic not in notes.get_topic_sections():  # a kata of the learner's own
            continue
        question = f"Which pattern is this?\n{_summarize_statement(kata)}"
        answer = f"{notes.get_topic_sections()[kata.topic].title} ({kata.name})."
        yield Card(f"{kata.name}/pattern", PATTERNS_TOPIC, question, answer, kata)


def _summarize_statement(kata: Kata) -> str:
    """Return the first paragraph of the module and of its last public definition."""
    module = ast.parse(kata.read_solution())
    definitions = [n for n in module.body if isinstance(n, ast.FunctionDef | ast.ClassDef)]
    target = [node for node in definitions if not node.name.startswith("_")][-1]
    summaries = [(ast.get_docstring(node) or "").partition("\n\n")[0] for node in (module, target)]
    return " ".join(" ".join(summaries).split())


def _build_sorting_cards() -> Iterator[Card]:
    lines = notes.get_topic_sections()["sorting"].body.splitlines()
    header, _, *rows = [[c.strip() for c in x.split("|")[1:-1]] for x in lines if x.startswith("|")]
    for sort, *cells in rows:
        name = sort.split()[0]
        question = f"{name.title()} sort: time and space complexity? In place? Stable?"
        answer = "\n".join(f"{column}: {cell}" for column, cell in zip(header[1:], cells))
        yield Card(f"sorting/{name.lower()}", "sorting", question, answer)


def _build_file_cards() -> Iterator[Card]:
    for topic, entries in _load_card_file().items():
        for name, (question, answer) in entries.items():
            yield Card(f"{topic}/{name}", topic, question, answer)


@cache
def _load_card_file() -> dict[str, dict[str, list[str]]]:
    return rtoml.loads((catalog.get_content_root() / "cards.toml").read_text(encoding="utf-8"))
