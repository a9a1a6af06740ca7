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
    # One lookup rejects both visited and out-of-bounds cells.
    unvisited = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}

    def dfs(r: int, c: int, i: int) -> bool:
        if i == len(word):
            return True
        if unvisited.get((r, c)) != word[i]:
            return False
        del unvisited[r, c]
        neighbors = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
        found = any(dfs(*neighbor, i + 1) for neighbor in neighbors)
        unvisited[r, c] = word[i]
        return found

    return any(dfs(*start, 0) for start in list(unvisited))
