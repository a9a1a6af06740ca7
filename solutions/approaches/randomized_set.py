import random


class HashSetOnly:
    """Keep a hash set, and copy it to a list for each random selection."""

    def __init__(self) -> None:
        self.values: set[int] = set()

    def insert(self, val: int) -> bool:
        is_absent = val not in self.values
        self.values.add(val)
        return is_absent

    def remove(self, val: int) -> bool:
        is_present = val in self.values
        self.values.discard(val)
        return is_present

    def get_random(self) -> int:
        return random.choice(list(self.values))
