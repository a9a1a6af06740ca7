from itertools import islice, product
from random import Random
from string import ascii_lowercase

from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from solutions.approaches.word_ladder import pairwise_bfs


def generate_words(letters, length):
    return map("".join, product(letters, repeat=length))


@st.composite
def draw_ladder_case(draw):
    word = st.sampled_from(list(generate_words("abz", draw(st.sampled_from([2, 3, 1])))))
    begin, end = draw(st.lists(word, min_size=2, max_size=2, unique=True))
    words = draw(st.lists(word, min_size=1, max_size=8, unique=True))
    return begin, end, words if end in words else [*words, end]


def one_long_ladder(n):
    """Words that form a single long ladder."""
    words = ["".join(chr(ord("a") + (i + j) // 6) for j in range(6)) for i in range(n + 1)]
    return words[0], words[-1], Random(n).sample(words[1:], n)


def unreachable_end(n):
    """Many words with many neighbors, none of which leads to end_word."""
    begin, *words = islice(generate_words("abcd", 4), n)
    return begin, "zzzz", [*words, "zzzz"]


class TestWordLadder(Drill):
    inputs = draw_ladder_case()
    oracle = pairwise_bfs
    edges = {
        "one letter": ("a", "z", ["z"]),
        "end_word is not in word_list": ("aa", "bb", ["ab", "ba"]),
        "begin_word is in word_list": ("aa", "bb", ["aa", "ab", "bb"]),
        "no word in between": ("aa", "bb", ["bb"]),
        "the same letters in another order": ("ab", "ba", ["ba"]),
        "a long path and a short one": ("aa", "dd", ["ad", "ba", "bb", "cb", "cc", "dc", "dd"]),
        "the longest words": ("a" * 10, "z" + "a" * 8 + "z", ["a" * 9 + "z", "z" + "a" * 8 + "z"]),
    }
    time = Budget(
        on=[one_long_ladder, unreachable_end],
        sizes=(6, 150),
        variables=lambda begin, end, words: {"n": len(words), "k": len(begin)},
    )

    def samples(self):
        for letter in ascii_lowercase[1:]:  # an alphabet typed by hand may lack one
            yield "aa", letter * 2, ["a" + letter, letter * 2]
        rng = Random(0)
        for _ in range(15):
            begin, *words = rng.sample(list(generate_words("abcd", 3)), 18)
            yield begin, rng.choice(words), words

    def allows(self, begin_word, end_word, word_list):
        words = [begin_word, end_word, *word_list]
        return (
            begin_word != end_word
            and 1 <= len(set(word_list)) == len(word_list) <= 5000
            and all(len(word) == len(begin_word) <= 10 for word in words)
            and all("a" <= letter <= "z" for word in words for letter in word)
        )
