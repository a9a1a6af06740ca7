"""A quiz session: card selection, and rescheduling after each rating."""

import time
from collections import Counter
from datetime import date
from zlib import crc32

from dojo.content.cards import PATTERNS_TOPIC, Card
from dojo.progress import schedule
from dojo.progress.journal import Journal
from dojo.progress.schedule import Rating


class Quiz:
    def __init__(self, journal: Journal, cards: list[Card], today: date) -> None:
        self._journal, self._today = journal, today
        self._solved = journal.get_solved_katas()
        self.ratings: list[Rating] = []
        self.locked: list[Card] = []
        self._cards: list[Card] = []
        self._due: dict[Card, date] = {}
        in_progress = {record.kata for record in journal.list_open_records()}
        due_times = journal.get_card_due_times()
        for card in cards:
            if card.kata and card.is_follow_up and card.kata.name not in self._solved:
                self.locked.append(card)
            elif not card.kata or card.kata.name not in in_progress:
                self._cards.append(card)
                if card.name in due_times:
                    self._due[card] = schedule.get_due_date(due_times[card.name], today)

    @property
    def pending_cards(self) -> list[Card]:
        """The due cards, most overdue first; then new ones: follow-ups, then topics round-robin."""
        due = [card for card in self._cards if self._due.get(card, date.max) <= self._today]
        topic_counts = Counter[str]()
        new = {}
        # In catalog order, each pattern card would have the same answer as the one before.
        for card in sorted(self._cards, key=_compute_shuffle_key):
            if card not in self._due:
                topic_counts[card.topic] += 1
                new[card] = (not card.is_follow_up, topic_counts[card.topic])
        return sorted(due, key=self._due.__getitem__) + sorted(new, key=new.__getitem__)

    @property
    def next_due(self) -> date | None:
        return min(self._due.values(), default=None)

    def get_answer(self, card: Card) -> str:
        """Return the answer. A pattern card includes its kata's idea once the kata is solved."""
        if card.kata and not card.is_follow_up and card.kata.name in self._solved:
            return f"{card.answer} {card.kata.idea}"
        return card.answer

    def rate_card(self, card: Card, rating: Rating) -> date:
        """Record `rating`, and return the card's next due date."""
        now = time.time()
        with self._journal.transaction():
            ratings = [*self._journal.list_card_ratings(card.name), (now, rating)]
            due = schedule.compute_due_time(ratings)
            self._journal.add_card_review(card.name, now, rating, due)
        self.ratings.append(rating)
        self._due[card] = date.fromtimestamp(due)
        return self._due[card]


def _compute_shuffle_key(card: Card) -> int:
    return crc32(card.name.encode()) if card.topic == PATTERNS_TOPIC else 0
