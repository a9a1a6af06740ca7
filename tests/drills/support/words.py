"""Inputs and constraints for the drills of tries and letter grids."""

import re
from random import Random
from string import ascii_lowercase

from hypothesis import strategies as st


def is_word(text, max_length, letters="a-z"):
    return bool(re.fullmatch(f"[{letters}]{{1,{max_length}}}", text))


def make_similar_words(n):
    """n distinct words of eight letters, in random order, which differ only in the last three."""
    endings = Random(n).sample(range(26**3), n)
    return ["under" + "".join(ascii_lowercase[i // 26**k % 26] for k in range(3)) for i in endings]


def parse_board(rows):
    """Return the board whose rows are the space-separated words of `rows`."""
    return [list(row) for row in rows.split()]


def boards(letters):
    def boards_of_width(width):
        row = st.lists(st.sampled_from(letters), min_size=width, max_size=width)
        return st.lists(row, min_size=1, max_size=8 // max(width, 2))

    return st.integers(1, 4).flatmap(boards_of_width)


def is_valid_board(board, max_side, letters="a-z"):
    is_rectangle = len({len(row) for row in board}) == 1
    is_small = 1 <= len(board) <= max_side and 1 <= len(board[0]) <= max_side
    return is_rectangle and is_small and all(is_word(c, 1, letters) for row in board for c in row)


def make_random_board(rng, letters, rows, cols):
    return [rng.choices(letters, k=cols) for _ in range(rows)]


def make_random_walk_word(rng, board, length):
    """Return the letters on a random walk. It may revisit cells, so the word may be absent."""
    cells = {(r, c): letter for r, row in enumerate(board) for c, letter in enumerate(row)}
    path = [rng.choice(list(cells))]
    while len(path) < length:
        r, c = path[-1]
        neighbors = [
            cell for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)) if cell in cells
        ]
        path.append(rng.choice([cell for cell in neighbors if cell not in path] or neighbors))
    return "".join(cells[cell] for cell in path)
