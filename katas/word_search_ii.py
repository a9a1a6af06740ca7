"""Find many words in a grid of letters.

Budget: O(cells + words) time, treating word length as a constant.
"""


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
    raise NotImplementedError
