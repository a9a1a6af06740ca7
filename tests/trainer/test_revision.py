"""The quiz and the notes."""

from datetime import date, timedelta

import pytest

from dojo.content import cards, catalog, notes
from dojo.errors import UsageError
from dojo.progress.journal import Record
from dojo.progress.schedule import Rating
from dojo.session.quiz import Quiz

from .history import record_attempt

TODAY, DAY = date.today(), timedelta(days=1)


def list_names(selected):
    return [card.name for card in selected]


def test_every_card_has_a_unique_name_a_question_and_an_answer():
    assert len(set(list_names(cards.load_cards()))) == len(cards.load_cards())
    assert [card.name for card in cards.load_cards() if not (card.question and card.answer)] == []
    assert len(cards.select_cards("design_patterns")) == 23
    assert len(cards.select_cards("patterns")) == len(catalog.select_katas(["coding"]))


def test_the_sorting_table_is_read_from_the_notes():
    table = {card.name: card.answer for card in cards.select_cards("sorting")}
    assert "worst: n²\nextra space: log n\nin place: yes\nstable: no" in table["sorting/quick"]


def test_a_track_has_the_cards_of_its_katas_and_their_topics():
    selected = list_names(cards.select_cards("ml"))
    assert {"knn/1", "machine_learning/pca"} <= set(selected)
    assert not {"dijkstra/1", "sorting/quick", "design_patterns/proxy"} & set(selected)
    with pytest.raises(UsageError, match="design_patterns"):
        cards.select_cards("nonsense")


def test_solving_a_kata_unlocks_its_follow_ups_except_during_an_attempt(journal):
    def list_pending_names():
        return list_names(Quiz(journal, cards.select_cards("dijkstra"), TODAY).pending_cards)

    assert list_pending_names() == []
    record_attempt(journal, "dijkstra")
    assert list_pending_names()[:2] == ["dijkstra/1", "dijkstra/2"]
    journal.save_record(Record(None, "dijkstra", 0, 600))
    assert list_pending_names() == []


def test_pattern_card_reveals_the_idea_only_once_the_kata_is_solved(journal):
    kata = catalog.find_kata("max_subarray")
    [card] = [card for card in cards.select_cards("patterns") if card.kata == kata]
    assert "contiguous subarray" in card.question and "Greedy" in card.answer
    assert kata.idea not in Quiz(journal, [card], TODAY).get_answer(card)
    record_attempt(journal, kata.name)
    assert kata.idea in Quiz(journal, [card], TODAY).get_answer(card)


def test_due_cards_precede_new_cards(journal):
    first, second, third = deck = cards.select_cards("complexity")[:3]
    quiz = Quiz(journal, deck, TODAY)
    assert quiz.rate_card(second, Rating.GOOD) == TODAY + 2 * DAY
    assert quiz.rate_card(third, Rating.AGAIN) == TODAY + DAY
    assert Quiz(journal, deck, TODAY).pending_cards == [first]
    assert Quiz(journal, deck, TODAY + 2 * DAY).pending_cards == [third, second, first]


def test_the_quiz_shows_an_answer_only_when_asked_and_keeps_each_rating(learner):
    first, second, *_ = cards.select_cards("design_patterns")
    output = learner.run("quiz", "design-patterns", stdin="my try\n7\n3\n").stdout
    assert first.answer[:30] in output and "in 2 days" in output and "1 of 1 card" in output
    assert second.question in output and second.answer[:30] not in output
    assert first.question not in learner.run("quiz", "design_patterns").stdout


def test_every_topic_and_kata_has_notes():
    assert set(catalog.get_topics()) <= set(notes.get_topic_sections())
    assert notes.get_kata_section(catalog.find_kata("max_subarray")).name == "greedy"
    assert notes.get_kata_section(catalog.find_kata("dijkstra")).name == "dijkstra"


def test_the_notes_show_one_section(learner):
    output = learner.run("notes", "sorting").stdout
    assert "| stable |" in output and "Common mistakes" not in output
    assert learner.run("notes", "merge-sort").stdout.count("**Idea.**") == 1
    assert "Did you mean" in learner.run("notes", "sortign").stderr
