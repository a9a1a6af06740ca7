from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from solutions.approaches.longest_common_prefix import horizontal_scan
from tests.drills.support.arrays import is_valid_string, make_random_string
from tests.drills.support.words import make_similar_words


@st.composite
def draw_words(draw):
    prefix = draw(st.text("abz", max_size=3))
    suffixes = draw(st.lists(st.text("ab", max_size=3), min_size=1, max_size=5))
    return [prefix + suffix for suffix in suffixes]


def make_long_words(n):
    """Eight strings that differ only in their last letter."""
    return [make_random_string("abc", n - 1) + letter for letter in "hcfadgbe"]


def get_dimensions(strs):
    return {"n": len(strs), "m": max(map(len, strs))}


class TestLongestCommonPrefix(Drill):
    inputs = draw_words()
    oracle = horizontal_scan
    edges = {
        "a single string": ["abc"],
        "only an empty string": [""],
        "a later string is empty": ["a", ""],
        "a later string is the prefix": ["abc", "ab", "abd"],
        "a match after a mismatch": ["cat", "cut"],
        "a substring that is not a prefix": ["ab", "cab"],
        "only the middle string differs": ["aa", "b", "aa"],
    }
    time = [
        Budget(on=[make_similar_words], sizes=(12, 200), variables=get_dimensions),
        # Comparing each whole prefix is quadratic in m, which interviews accept: only a remark.
        Budget(on=[make_long_words], sizes=(12, 200), variables=get_dimensions, slack=20),
    ]

    def allows(self, strs):
        return 1 <= len(strs) <= 200 and all(is_valid_string(word, (0, 200)) for word in strs)
