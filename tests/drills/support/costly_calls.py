"""Count the steps of each hash table operation, to detect when the table rehashes.

An average hides a table that does so too often, unless the drill happens to try the right size.
"""

from collections import deque
from contextlib import contextmanager
from random import Random


class MeteredTable:
    def __init__(self, table, get_step_count):
        self.table, self.get_step_count = table, get_step_count
        self.keys, self.rng = deque(), Random(0)

    def __len__(self):
        return len(self.keys)

    def fill(self, size):
        while len(self) < size:
            self.keys.append(key := self.rng.getrandbits(60))
            self.table[key] = "a"

    def add(self):
        """Insert a new key, and return the step count divided by the number of keys."""
        before = self.get_step_count()
        self.fill(len(self) + 1)
        return (self.get_step_count() - before) / len(self)

    def remove(self):
        """Delete the oldest key, and return the step count divided by the number of keys."""
        before = self.get_step_count()
        del self.table[self.keys.popleft()]
        return (self.get_step_count() - before) / len(self)

    def measure_lookup(self):
        """Return the mean step count of a lookup."""
        before = self.get_step_count()
        for key in self.rng.choices(self.keys, k=100):
            self.table[key]
        return (self.get_step_count() - before) / 100


@contextmanager
def create_metered_table(kata, size):
    with kata.metered() as code:
        table = MeteredTable(code.HashTable(), kata.get_step_count)
        table.fill(size)
        yield table
