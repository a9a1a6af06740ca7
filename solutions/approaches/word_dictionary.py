class BruteForceDictionary:
    """Store the words in a list, and match the pattern against every word."""

    def __init__(self) -> None:
        self.words: list[str] = []

    def add_word(self, word: str) -> None:
        self.words.append(word)

    def search(self, word: str) -> bool:
        return any(
            len(candidate) == len(word) and all(a in (b, ".") for a, b in zip(word, candidate))
            for candidate in self.words
        )
