from itertools import product
from string import ascii_lowercase

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Script, scripts
from dojo.drill.shapes import random_letters
from solutions.approaches.trie import BruteForceTrie
from tests.drills.support.words import is_word, make_similar_words

words = st.text("az", min_size=1, max_size=3)


def make_queries(*texts):
    return list(product(["search", "starts_with"], texts))


def many_words(n):
    """Many short words, and as many queries that match nothing."""
    words = make_similar_words(2 * n)
    return Script([("insert", word) for word in words[:n]] + make_queries(*words[n:]))


def long_word(length):
    """One long word."""
    word = random_letters(length)
    return Script([("insert", word), *make_queries(word, word[:-1])])


def get_variables(script):
    return {"L": max(len(word) for _, word in script.steps)}


class TestTrie(Drill):
    inputs = scripts(insert=[words], search=[words], starts_with=[words])
    oracle = BruteForceTrie
    edges = {
        "no words": Script(make_queries("a")),
        "a word, then its prefix": Script(
            [("insert", "ab"), ("insert", "a"), *make_queries("a", "ab")]
        ),
        "a prefix, then the word": Script(
            [("insert", "a"), ("insert", "ab"), *make_queries("a", "ab")]
        ),
        "two branches": Script(
            [("insert", "ab"), ("insert", "ac"), *make_queries("ab", "b", "abc")]
        ),
        "a repeated query": Script(make_queries("ab", "ab", "a")),
        "the end marker is not a letter": Script(
            [("insert", "a"), *make_queries(*(f"a{letter}" for letter in ascii_lowercase))]
        ),
        "every letter": Script([("insert", ascii_lowercase), *make_queries(*ascii_lowercase)]),
    }
    time = [
        Budget(on=[many_words], sizes=(24, 384), variables=get_variables),
        Budget(on=[long_word], sizes=(125, 2000), variables=get_variables),
    ]

    def allows(self, script):
        return len(script.steps) <= 30_000 and all(is_word(w, 2000) for _, w in script.steps)
