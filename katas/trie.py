"""Implement a trie (prefix tree).

Constraints: words and prefixes have 1 to 2,000 lowercase English letters, and
there are at most 30,000 calls.

    >>> trie = Trie()
    >>> trie.insert("stone")
    >>> trie.search("stone"), trie.search("sto"), trie.starts_with("sto")
    (True, False, True)

Budget: O(L) time per call, for a word or prefix of L letters.
"""


class Trie:
    """A set of words that supports prefix queries."""

    def __init__(self) -> None:
        """Initialize an empty trie."""
        raise NotImplementedError

    def insert(self, word: str) -> None:
        """Insert `word`."""
        raise NotImplementedError

    def search(self, word: str) -> bool:
        """Return whether `word` was inserted."""
        raise NotImplementedError

    def starts_with(self, prefix: str) -> bool:
        """Return whether any inserted word starts with `prefix`."""
        raise NotImplementedError
