"""Constraints, samples and shapes for the katas on lists and strings."""

from random import Random
from string import ascii_lowercase

from hypothesis import strategies as st

INT32 = (-(2**31), 2**31 - 1)
PRINTABLE = "".join(map(chr, range(32, 127)))

# Not anagrams, though a hash of their code points may collide.
HASH_COLLISION_PAIRS = [
    ("ad", "bc"),  # the same sum
    ("bf", "cd"),  # the same product, with a as 1
    ("bx", "ip"),  # the same product, with a as 97
    # The same set of letters, xor, and sums of codes, of squares and of cubes.
    ("adfgjkmp" * 3 + "bcehilno", "bcehilno" * 3 + "adfgjkmp"),
]


def is_in_range(number, bounds):
    minimum, maximum = bounds
    return minimum <= number <= maximum


def is_valid_array(nums, length, values):
    """`length` and `values` are inclusive (minimum, maximum) bounds."""
    return is_in_range(len(nums), length) and all(is_in_range(x, values) for x in nums)


def is_valid_string(text, length, alphabet=ascii_lowercase):
    return is_in_range(len(text), length) and set(text) <= set(alphabet)


def make_list_strategy(minimum, maximum, min_size=1):
    return st.lists(st.integers(minimum, maximum), min_size=min_size, max_size=8)


def make_string_strategy(alphabet, min_size=1):
    return st.text(alphabet, min_size=min_size, max_size=8)


def make_random_lists(values, count=20):
    """Return `count` seeded lists, each of 8 to 40 elements drawn from `values`."""
    rng = Random(0)
    return [rng.choices(values, k=rng.randint(8, 40)) for _ in range(count)]


def make_random_strings(alphabet, count=20):
    return ["".join(letters) for letters in make_random_lists(alphabet, count)]


def make_random_string(alphabet, n):
    return "".join(Random(n).choices(alphabet, k=n))


def shuffle_copy(items):
    """Return `items` in a seeded random order."""
    items = list(items)
    return Random(0).sample(items, len(items))


def reversed_anagrams(n):
    """The same letters in both strings, in opposite orders."""
    text = "".join(sorted(make_random_string(ascii_lowercase, n)))
    return text, text[::-1]


def shuffled_anagrams(n):
    """The same letters in both strings, in random orders."""
    text = make_random_string(ascii_lowercase, n)
    return text, "".join(shuffle_copy(text))
