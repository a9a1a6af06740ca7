import re

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.decode_string import recursive_descent

encodings = st.recursive(
    st.text("abz", min_size=1, max_size=2),
    lambda inner: st.one_of(
        st.builds("{}[{}]".format, st.sampled_from([1, 2, 3, 10, 12]), inner),
        st.builds("{}{}".format, inner, inner),
    ),
    max_leaves=4,
)


def is_valid_encoding(s):
    """Check the syntax, the counts and the output's length, without building the output."""
    length, stack = 0, []
    for token in re.findall(r"(?s)[1-9][0-9]*\[|.", s):
        if len(token) > 1 and (count := int(token[:-1])) <= 300:
            stack.append((length, count))
            length = 0
        elif token == "]" and stack and length:
            prefix_length, count = stack.pop()
            length = prefix_length + count * length
        elif "a" <= token <= "z":
            length += 1
        else:
            return False
    return not stack and length <= 100_000


def make_one_repetition(n):
    """One repetition with a large count."""
    return f"{n // 8}[abcdefgh]"


def make_nested_repetitions(n):
    """A large count inside two small ones."""
    return f"2[2[{n // 8}[ab]]]"


class TestDecodeString(Drill):
    inputs = arguments(encodings)
    oracle = recursive_descent
    edges = {
        "no brackets": "abc",
        "a count of two digits": "12[a]",
        "the maximum count": "300[z]",
        "adjacent groups": "2[a]3[bc]",
        "one group is a suffix of another": "2[a]12[a]",
        "a group that occurs twice": "2[a]3[2[a]b]",
        "letters around a nested group": "a2[b2[c]d]e",
        "adjacent groups inside a group": "2[2[ab]1[c]]",
        "the maximum depth": "2[" * 9 + "a" + "]" * 9,
    }
    time = Budget(on=[make_one_repetition, make_nested_repetitions], sizes=(128, 2048))

    def allows(self, s):
        return 1 <= len(s) <= 30 and is_valid_encoding(s)
