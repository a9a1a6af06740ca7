from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.bpe_tokenizer import encode, train_bpe

texts = st.text("aab é", max_size=10)
merge_lists = st.builds(train_bpe, texts, st.integers(0, 6))
SENTENCE = "The cat, the hat\n and the 猫 🙂 sat.  The END "


def is_valid_text(text):
    return not any("\ud800" <= character <= "\udfff" for character in text)


def are_valid_merges(merges):
    return len(set(map(tuple, merges))) == len(merges) and all(
        len(pair) == 2 and min(pair) >= 0 and max(pair) < new_id
        for new_id, pair in enumerate(merges, start=256)
    )


def make_random_text(n):
    return "".join(Random(0).choices("abcdefghijklmnop", k=n))


def repetitive_text(n):
    """A text of n bytes that repeats "ab", and two merges."""
    return "ab" * (n // 2), 2


def diverse_text(n):
    """A text of n bytes with many distinct pairs, and two merges."""
    return "".join(Random(0).choices([*map(chr, range(32, 127))], k=n)), 2


def many_merges(n):
    """A random text of 200 bytes, and n / 128 merges."""
    return make_random_text(200), n // 128


def repetitive_text_with_merges(n):
    """A text of n bytes that repeats "ab", and two merges."""
    return "ab" * (n // 2), [(97, 98), (256, 256)]


def long_merge_list(n):
    """A random text of 200 bytes, and n / 128 merges that were learned from it."""
    return make_random_text(200), train_bpe(*many_merges(n))


class TestTrainBpe(Drill):
    inputs, draws = arguments(texts, st.integers(0, 6)), 40
    edges = {
        "empty text": ("", 2),
        "no merges": ("abab", 0),
        "more merges than pairs": ("abc", 5),
        "a tie": ("cba", 1),
        "overlapping occurrences": ("bbbac", 1),
        "an odd run": ("aaaaa", 3),
        "spaces, capitals and multibyte characters": (SENTENCE, 12),
        "zero bytes": ("\0\0a\0\0", 2),
        "the id 10 is a prefix of the id 100": ("a\na\nad", 2),
    }
    time = Budget(
        on=[repetitive_text, diverse_text, many_merges],
        sizes=(128, 2048),
        variables=lambda text, merge_count: {"n": len(text), "m": merge_count},
    )

    def allows(self, text, merge_count):
        return is_valid_text(text) and merge_count >= 0


class TestEncode(Drill):
    inputs, draws = arguments(texts, merge_lists), 40
    edges = {
        "empty text": ("", [(97, 98)]),
        "no merges": ("é", []),
        "an odd run": ("aaa", [(97, 97)]),
        "an earlier merge is further right": ("abc", [(98, 99), (97, 98)]),
        "the longest token is not used": ("abc", [(98, 99), (97, 98), (257, 99)]),
        "a later merge is more frequent": ("abcabab", [(98, 99), (97, 98)]),
        "the id 10 is a prefix of the id 100": ("ad", [(97, 10)]),
        "the id 95 is a suffix of the id 195": ("é", [(95, 169)]),
        "the first merge does not occur": ("ab", [(120, 121), (97, 98)]),
        "spaces, capitals and multibyte characters": (SENTENCE, train_bpe(SENTENCE, 12)),
    }
    time = Budget(
        on=[repetitive_text_with_merges, long_merge_list],
        sizes=(128, 2048),
        variables=lambda text, merges: {"n": len(text), "m": len(merges)},
    )

    def allows(self, text, merges):
        return is_valid_text(text) and are_valid_merges(merges)


def make_round_trip_case(text, merges):
    return encode(text, merges), merges


class TestDecode(Drill):
    inputs, draws = st.builds(make_round_trip_case, texts, merge_lists), 25
    edges = {
        "no tokens": ([], []),
        "a character that spans tokens": ([256, 169], [(97, 195)]),
        "invalid UTF-8": ([97, 195, 98, 255, 0], []),
        "nested merges": ([258, 97], [(97, 98), (256, 99), (257, 256)]),
        "a round trip": make_round_trip_case(SENTENCE, train_bpe(SENTENCE, 12)),
    }

    def allows(self, ids, merges):
        return are_valid_merges(merges) and all(0 <= token < 256 + len(merges) for token in ids)
