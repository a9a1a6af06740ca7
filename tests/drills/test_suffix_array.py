from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import one_letter, shuffled, two_letters
from solutions.approaches.suffix_array import brute_force


def repeated_halves(n):
    """A random text whose halves are the same."""
    return two_letters(n // 2) * 2


def distinct_characters(n):
    """A text of n different characters."""
    return "".join(chr(0x4E00 + code) for code in shuffled(n))


def alternating(n):
    """Two alternating letters."""
    return "ab" * (n // 2)


def thue_morse(n):
    """A text whose substrings collide under any polynomial hash that is taken modulo 2**64."""
    return "".join("ab"[i.bit_count() % 2] for i in range(n))


class TestSuffixArray(Drill):
    inputs = arguments(st.text("abc", max_size=16))
    oracle = brute_force
    edges = {
        "no characters": "",
        "one character": "a",
        "no repeats": "cab",
        "suffixes are not rotations": "baab",
        "code points above the length": "azba",
        "case matters": "aBAb",
        "characters below $": "a a!a#a",
        "$ itself": "$a$$",
        "the null character": "\0a\0\0",
        "beyond ASCII": "马🐎é马a🐎",
        "code points are not UTF-16 units": "🐎，",
        "the last code point": "a\U0010ffffb\0a",
        "many repeats": "mississippi",
    }
    time = [
        # This shape is deterministic, so the slack can be tight enough to show √n rounds.
        Budget(on=[one_letter], sizes=(100, 2048), slack=1.5),
        Budget(on=[repeated_halves, distinct_characters], sizes=(64, 1024)),
    ]
    large = {alternating: 6_000, thue_morse: 4_096}

    def allows(self, text):
        return isinstance(text, str)

    def samples(self):
        for n in (2, 3, 4, 5, 8, 9, 17, 33, 70):
            for text in (one_letter(n), two_letters(n), repeated_halves(n)):
                yield text
                # Any sentinel character may also occur in the text, including in runs.
                yield from (text.replace("a", sentinel) for sentinel in "\0\1$")
        yield distinct_characters(300) + distinct_characters(300)[:5]
