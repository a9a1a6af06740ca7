import random


class LinearScanPicker:
    """Draw a number below the total weight, and subtract weights until it is negative."""

    def __init__(self, w: list[int]) -> None:
        self.weights, self.total = w, sum(w)

    def pick_index(self) -> int:
        index, remaining = 0, random.randrange(self.total)
        while (remaining := remaining - self.weights[index]) >= 0:
            index += 1
        return index
