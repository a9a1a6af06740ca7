"""Add and search words, with wildcards.

Constraints:
- Words and patterns have 1 to 25 lowercase English letters.
- In a pattern, up to 2 of them may be ".", which matches any one letter.
- There are at most 10,000 calls.

    >>> words = WordDictionary()
    >>> words.add_word("fern")
    >>> words.search("f.r."), words.search("fe."), words.search("fern")
    (True, False, True)

Budget: O(L) time per call, for a word of L letters with no wildcards.
"""


class WordDictionary:
    """A set of words, searchable by pattern."""

    def __init__(self) -> None:
        """Initialize an empty dictionary."""
        raise NotImplementedError

    def add_word(self, word: str) -> None:
        """Add `word`."""
        raise NotImplementedError

    def search(self, word: str) -> bool:
        """Return whether any added word matches the pattern `word`."""
        raise NotImplementedError
