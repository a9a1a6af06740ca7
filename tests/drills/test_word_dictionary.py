from string import ascii_lowercase

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Script, scripts
from dojo.drill.shapes import random_letters
from solutions.approaches.word_dictionary import BruteForceDictionary
from tests.drills.support.words import is_word, make_similar_words

words = st.text("az", min_size=1, max_size=3)
patterns = st.text("az.", min_size=1, max_size=3).filter(lambda text: text != "...")


def make_script(words, patterns):
    return Script([("add_word", w) for w in words] + [("search", p) for p in patterns])


def many_words(n):
    """Many short words, and as many searches that match nothing."""
    words = make_similar_words(2 * n)
    return make_script(words[:n], words[n:])


class TestWordDictionary(Drill):
    inputs = scripts(add_word=[words], search=[patterns])
    oracle = BruteForceDictionary
    edges = {
        "no words": make_script([], ["a", "."]),
        "a wildcard matches exactly one letter": make_script(
            ["ab"], [".", "a.", "..", "ab.", ".ab"]
        ),
        "a wildcard must try every child": make_script(
            ["ax", "by", "cz"], [".x", ".y", ".z", ".a"]
        ),
        "a word and its prefix": make_script(["abc", "a"], ["a", "ab", "a.", "a..", "a.c"]),
        "a search before the word": Script([("search", "."), ("add_word", "a"), ("search", ".")]),
        "the end marker is not a letter": make_script([f"a{c}" for c in ascii_lowercase], ["a"]),
        "the longest word": make_script([random_letters(25)], [f".{random_letters(25)[1:-1]}."]),
    }
    time = Budget(on=[many_words], sizes=(32, 512), variables=lambda script: {"L": 8})

    def allows(self, script):
        letters = {"add_word": "a-z", "search": "a-z."}
        return len(script.steps) <= 10_000 and all(
            is_word(word, 25, letters[method]) and word.count(".") <= 2
            for method, word in script.steps
        )
