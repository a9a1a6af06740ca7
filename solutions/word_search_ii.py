"""Find many words in a grid of letters.

Budget: O(cells + words) time, treating word length as a constant.
"""


class _TrieNode:
    def __init__(self) -> None:
        self.children: dict[str, _TrieNode] = {}
        self.word = ""  # the word that ends at this node, if any


def word_search_ii(board: list[list[str]], words: list[str]) -> list[str]:
    """Return the words that occur on the board, in any order.

    A word is formed by a path of horizontally or vertically adjacent cells,
    which uses no cell twice.

    Constraints:
    - The board has 1 to 12 rows and 1 to 12 columns.
    - There are 1 to 30,000 distinct words, each of 1 to 10 letters.
    - The board and the words contain only lowercase English letters.

    >>> board = [["t", "e"], ["r", "a"]]
    >>> sorted(word_search_ii(board, ["tear", "tar", "art", "tet"]))
    ['art', 'tear']
    """
    unvisited = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}
    found = set()

    def dfs(r: int, c: int, parent: _TrieNode) -> None:
        if unvisited.get((r, c)) not in parent.children:
            return
        letter = unvisited.pop((r, c))
        node = parent.children[letter]
        if node.word:
            found.add(node.word)
        for neighbor in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            dfs(*neighbor, node)
        unvisited[r, c] = letter

    root = _build_trie(words)
    for start in list(unvisited):
        dfs(*start, root)
    return list(found)


def _build_trie(words: list[str]) -> _TrieNode:
    root = _TrieNode()
    for word in words:
        node = root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = _TrieNode()
            node = node.children[letter]
        node.word = word
    return root
