from itertools import permutations
from random import Random
from string import ascii_lowercase

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.word_search_ii import backtracking_per_word
from tests.drills.support.words import (
    boards,
    is_valid_board,
    is_word,
    make_random_board,
    make_random_walk_word,
    parse_board,
)

words = st.lists(st.text("abz", min_size=1, max_size=4), min_size=1, max_size=5, unique=True)


def shared_first_and_last_letters(side):
    """As many words as cells, which start and end with the board's most frequent letter."""
    # The board has each word's letters, so a frequency check prunes nothing.
    board = [["a"] * side for _ in range(side)]
    board[0][:3], board[1][:3] = "bcd", "efg"
    middles = Random(side).sample([*permutations("bcdefg")], side * side)
    return board, [f"a{''.join(middle)}a" for middle in middles]


class TestWordSearchII(Drill):
    inputs = arguments(boards("abz"), words)
    oracle = backtracking_per_word
    canonical = sorted
    edges = {
        "one cell": (parse_board("a"), ["a", "aa", "b"]),
        "a word that occurs twice": (parse_board("aba"), ["ab"]),
        "words with a common prefix": (parse_board("abc"), ["abc", "a", "ab", "abd"]),
        "the visited marker is not a letter": (
            parse_board("ab"),
            [f"ab{letter}" for letter in ascii_lowercase],
        ),
        "no diagonals, no wrapping": (
            parse_board("abc def ghi"),
            ["ae", "ac", "ag", "cd", "ifcbadghe"],
        ),
        "the longest word": (parse_board("abcde jihgf"), ["abcdefghij", "jihgfedcba"]),
    }
    time = Budget(
        on=[shared_first_and_last_letters],
        sizes=(4, 12),
        variables=lambda board, words: {"cells": len(board) ** 2, "words": len(words)},
    )

    def samples(self):
        for rng in map(Random, range(20)):
            board = make_random_board(rng, "abc", 3, 4)
            yield (
                board,
                sorted({make_random_walk_word(rng, board, rng.randint(2, 8)) for _ in range(6)}),
            )

    def allows(self, board, words):
        are_distinct = 1 <= len(set(words)) == len(words) <= 30_000
        return is_valid_board(board, 12) and are_distinct and all(is_word(w, 10) for w in words)
