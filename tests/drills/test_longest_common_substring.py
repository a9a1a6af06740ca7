from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments, show

words = st.text("abc", max_size=10)


def make_random_string(n, seed, letters="ab"):
    return "".join(Random(seed).choices(letters, k=n))


def one_letter(n):
    """Two strings of n equal letters."""
    return "a" * n, "a" * n


def mismatch_in_the_middle(n):
    """Two strings of n letters, all equal but for one in the middle of each."""
    run = "a" * (n // 2)
    return f"{run}b{run}", f"{run}c{run}"


def disjoint_alphabets(n):
    """Two strings of n letters, with none in common."""
    return make_random_string(n, 0, "abcd"), make_random_string(n, 1, "wxyz")


def long_and_short(n):
    """A string of n letters and one of 3."""
    return make_random_string(n, 0), "abc"


def short_and_long(n):
    """A string of 3 letters and one of n."""
    return long_and_short(n)[::-1]


def half_shared(n):
    """Two strings of n characters that share half of them."""
    # One wide character makes a whole slice take four bytes a character, so that slices show.
    text = make_random_string(n + n // 2, 0, "ab" * 5 + "🐎")
    return text[:n], text[-n:]


def nearly_equal(n):
    """Two strings that share n letters."""
    shared = make_random_string(n, 0, "abcdefghijklmnopqrstuvwxyz")
    return f"<{shared}>", f"(({shared})"


def get_variables(a, b):
    return {"n": len(a), "m": len(b)}


class TestLongestCommonSubstring(Drill):
    inputs = arguments(words, words)
    edges = {
        "both empty": ("", ""),
        "one empty": ("", "a"),
        "identical": ("abc", "abc"),
        "only a subsequence": ("abc", "axbxc"),
        "at opposite ends": ("abxx", "yyyab"),
        "no wraparound": ("ab", "ba"),
        "a repeated letter": ("a", "aa"),
        "a partial match first": ("aab", "aaab"),
        "case matters": ("Abc", "abC"),
        "white space": (" a\n", "b a\nb"),
        "no character is special": ("a#$\0|.*", "#$\0|.*b"),
        "no separator is safe": ("a", "a#a$a\0a\1a|a"),
        "beyond ASCII": ("田忌赛马🐎", "赛马🐎场"),
        "characters count, not bytes": ("ab马", "马ab"),
    }
    time = [
        Budget(on=[one_letter, disjoint_alphabets], sizes=(12, 160), variables=get_variables),
        # A cubic search that prunes start indices is slow only here, and by a small factor.
        Budget(on=[mismatch_in_the_middle], sizes=(12, 256), variables=get_variables),
        # The slack allows a suffix array, whose log factors show only on these shapes.
        Budget(
            on=[long_and_short, short_and_long], sizes=(64, 2048), slack=6, variables=get_variables
        ),
    ]
    space = Budget(on=[half_shared], sizes=(256, 768), slack=2, variables=get_variables)
    large = {nearly_equal: 1050}

    def allows(self, a, b):
        return isinstance(a, str) and isinstance(b, str)

    def samples(self):
        yield from ((b, a) for a, b in self.edges.values())
        for seed, (n, m) in enumerate([(8, 12), (12, 8), (15, 15), (20, 60), (60, 20), (55, 55)]):
            yield make_random_string(n, seed), make_random_string(m, seed + 100)

    def check(self, result, a, b):
        assert isinstance(result, str), "the result must be the substring itself"
        assert result in a and result in b, "that is not a substring of both"
        for start in range(len(a) - len(result)):
            longer = a[start : start + len(result) + 1]
            assert longer not in b, f"{show(longer)} is longer, and is in both"
