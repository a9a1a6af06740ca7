from random import Random
from string import ascii_letters

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.word_search import brute_force
from tests.drills.support.words import (
    boards,
    is_valid_board,
    is_word,
    make_random_board,
    make_random_walk_word,
    parse_board,
)


def absent_first_letter(side):
    """A board that lacks the word's first letter."""
    return [["a"] * side for _ in range(side)], "baaa"


def long_word(length):
    """A board of one letter, and a word that ends in a different letter."""
    return parse_board("aaa aaa aaa"), "a" * (length - 1) + "b"


def get_variables(board, word):
    return {"cells": len(board) * len(board[0]), "L": len(word)}


class TestWordSearch(Drill):
    inputs = arguments(boards("ab"), st.text("ab", min_size=1, max_size=6))
    oracle = brute_force
    edges = {
        "one cell": (parse_board("a"), "a"),
        "a cell cannot be used twice": (parse_board("ab"), "aba"),
        "case matters": (parse_board("aB"), "ab"),
        "no diagonals": (parse_board("ab cd"), "ad"),
        "no wrapping around a row": (parse_board("abc"), "ac"),
        "no wrapping around a column": (parse_board("a b c"), "ac"),
        "all four directions": (parse_board("abc hid gfe"), "abcdefghi"),
        "the longest word": (parse_board("abcde jihgf klmno"), "abcdefghijklmno"),
    }
    time = [
        Budget(on=[absent_first_letter], sizes=(2, 6), variables=get_variables),
        Budget(on=[long_word], sizes=(3, 7), variables=get_variables),
    ]

    def samples(self):
        # No letter is safe as the visited marker.
        yield from ((parse_board("ab"), f"ab{letter}") for letter in ascii_letters)
        for rng in map(Random, range(40)):
            board = make_random_board(rng, "ab", 3, 3)
            yield board, make_random_walk_word(rng, board, rng.randint(5, 9))

    def allows(self, board, word):
        return is_valid_board(board, 6, "a-zA-Z") and is_word(word, 15, "a-zA-Z")
