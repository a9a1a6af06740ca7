from itertools import islice, product
from random import Random
from string import ascii_lowercase

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments

word_lists = st.lists(st.text("abcz", min_size=1, max_size=3), min_size=1, max_size=5)


def sort_words(alphabet, words):
    return sorted(words, key=lambda word: [alphabet.index(letter) for letter in word])


def count_letters(words):
    return {"n": sum(map(len, words))}


def many_words(n):
    """Many short words, of few different letters."""
    return ["".join(word) for word in islice(product("cab", repeat=5), n)]


def long_words(n):
    """A few long words that differ only at the end."""
    return ["a" * (n - 1) + last for last in "cab"]


def many_letters(n):
    """Words that put each letter before the next, and before the one after that."""
    alphabet = ascii_lowercase[:n][::-1]
    evens, odds = alphabet[::2], alphabet[1::2]
    return [*alphabet, *("aa" + c for c in evens[:-1]), *("aaa" + c for c in odds)]


class TestAlienDictionary(Drill):
    inputs = arguments(word_lists | st.builds(sort_words, st.permutations("abcz"), word_lists))
    edges = {
        "one word": ["zab"],
        "the same word twice": ["a", "a"],
        "a word after its prefix": ["ab", "abc"],
        "a word before its prefix": ["abc", "ab"],
        "a cycle, and an unconstrained letter": ["ac", "b", "a"],
        "a duplicate edge": ["ca", "cb", "da", "db"],
        "letters after the first difference": ["ab", "ba"],
        "two paths to one letter": ["a", "b", "da", "dc", "dd"],
    }
    time = [
        Budget(on=[many_words, long_words], sizes=(4, 100), variables=count_letters),
        # There are only 26 letters, so any polynomial in their number is a constant.
        Budget(
            on=[many_letters], sizes=(4, 26), variables=count_letters, slack=50, asymptotic=False
        ),
    ]

    def samples(self):
        rng = Random(0)
        for _ in range(15):
            alphabet = rng.sample(ascii_lowercase, 6)
            words = ["".join(rng.choices(alphabet, k=rng.randint(1, 4))) for _ in range(10)]
            yield sort_words(alphabet, words)

    def check(self, result, words):
        assert isinstance(result, str), "the answer should be a string"
        if not self.reference(words):
            assert result == "", 'no alphabet sorts these words, so the answer is ""'
            return
        assert result, "there is an alphabet that sorts these words"
        assert sorted(result) == sorted(set("".join(words))), "each letter should appear once"
        assert sort_words(result, words) == words, "the words are not sorted by this alphabet"

    def allows(self, words):
        return 1 <= len(words) <= 100 and all(
            1 <= len(word) <= 100 and set(word) <= set(ascii_lowercase) for word in words
        )
