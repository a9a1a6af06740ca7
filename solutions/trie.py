"""Implement a trie (prefix tree).

Constraints: words and prefixes have 1 to 2,000 lowercase English letters, and
there are at most 30,000 calls.

    >>> trie = Trie()
    >>> trie.insert("stone")
    >>> trie.search("stone"), trie.search("sto"), trie.starts_with("sto")
    (True, False, True)

Budget: O(L) time per call, for a word or prefix of L letters.
"""


class _TrieNode:
    def __init__(self) -> None:
        self.children: dict[str, _TrieNode] = {}
        self.is_word = False


class Trie:
    """A set of words that supports prefix queries."""

    def __init__(self) -> None:
        """Initialize an empty trie."""
        self._root = _TrieNode()

    def insert(self, word: str) -> None:
        """Insert `word`."""
        node = self._root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = _TrieNode()
            node = node.children[letter]
        node.is_word = True

    def search(self, word: str) -> bool:
        """Return whether `word` was inserted."""
        node = self._find_node(word)
        return node is not None and node.is_word

    def starts_with(self, prefix: str) -> bool:
        """Return whether any inserted word starts with `prefix`."""
        return self._find_node(prefix) is not None

    def _find_node(self, prefix: str) -> _TrieNode | None:
        node = self._root
        for letter in prefix:
            if letter not in node.children:
                return None
            node = node.children[letter]
        return node
