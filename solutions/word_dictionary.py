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


class _TrieNode:
    def __init__(self) -> None:
        self.children: dict[str, _TrieNode] = {}
        self.is_word = False


class WordDictionary:
    """A set of words, searchable by pattern."""

    def __init__(self) -> None:
        """Initialize an empty dictionary."""
        self._root = _TrieNode()

    def add_word(self, word: str) -> None:
        """Add `word`."""
        node = self._root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = _TrieNode()
            node = node.children[letter]
        node.is_word = True

    def search(self, word: str) -> bool:
        """Return whether any added word matches the pattern `word`."""

        def dfs(node: _TrieNode, i: int) -> bool:
            if i == len(word):
                return node.is_word
            if word[i] == ".":
                return any(dfs(child, i + 1) for child in node.children.values())
            return word[i] in node.children and dfs(node.children[word[i]], i + 1)

        return dfs(self._root, 0)
