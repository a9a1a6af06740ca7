"""Find a word in a grid of letters.

Budget: O(cells·3^L) time, for a word of L letters.
"""


def word_search(board: list[list[str]], word: str) -> bool:
    """Return whether `word` occurs on the board.

    A word is formed by a path of horizontally or vertically adjacent cells,
    which uses no cell twice.

    Constraints:
    - The board has 1 to 6 rows and 1 to 6 columns.
    - 1 <= len(word) <= 15
    - Letters are a-z and A-Z, and matching is case-sensitive.

    >>> word_search([["T", "E"], ["R", "A"]], "RATE")
    False
    >>> word_search([["T", "E"], ["R", "A"]], "ARTE")
    True
    """
    raise NotImplementedError
