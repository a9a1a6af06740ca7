from hypothesis import strategies as st

from dojo.drill import Budget, Call, Drill, arguments, expect
from tests.drills.support.arrays import (
    is_in_range,
    is_valid_string,
    make_random_lists,
    make_random_string,
)

CHARACTERS = "".join(map(chr, range(256)))
DELIMITERS = [*"#,:;|/\\ \n\0\"'", "##", "/:", ":;", "::", "||", "\\n", "1#", "2:", " # ", "", "12"]


def make_many_strings(n):
    """An increasing number of strings of length 20."""
    return [make_random_string(CHARACTERS, 20)] * n


def make_long_strings(n):
    """Ten strings of increasing length."""
    return [make_random_string(CHARACTERS, n)] * 10


class TestEncodeStrings(Drill):
    function = "encode"
    inputs = arguments(st.lists(st.text("a1#:,/\\ ", max_size=4), min_size=1, max_size=5))
    edges = {
        "one empty string": [""],
        "two empty strings": ["", ""],
        "digits": ["12", "3"],
        "ten characters": ["abcdefghij", "k"],
        "every character": [CHARACTERS[:128], CHARACTERS[128:]],
        "the maximum length": ["x" * 200, "y"],
        "common delimiters": DELIMITERS,
        "common delimiters, inside strings": [f"a{delimiter}b" for delimiter in DELIMITERS],
    }
    time = Budget(on=[make_many_strings, make_long_strings], sizes=(12, 200))

    def call(self, strings):
        return Call("decode", Call("encode", strings))

    def oracle(self, strings):
        return strings

    def samples(self):
        return make_random_lists(DELIMITERS, count=5)

    def allows(self, strings):
        each_fits = all(is_valid_string(string, (0, 200), CHARACTERS) for string in strings)
        return is_in_range(len(strings), (1, 200)) and each_fits

    def test_round_trips_an_encoded_message(self, kata):
        # An encoded message contains the format's delimiter, whichever it is.
        for strings in (["", ""], ["a", "b"]):
            message = kata.encode(strings)
            if isinstance(message, str) and self.allows([message]):
                self.verify([message, "c"])

    def test_decodes_without_shared_state(self, kata):
        message = kata.encode(["ab", "c"])
        assert isinstance(message, str), "`encode` must return one string"
        kata.reimport()
        expect(kata.decode(message), ["ab", "c"], "`decode` must need only the string")
