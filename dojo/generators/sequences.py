"""Generators of worst-case numbers, lists and strings of size n, for profiling."""

from collections.abc import Callable
from itertools import permutations
from math import isqrt
from random import Random
from string import ascii_lowercase, ascii_uppercase
from typing import Any

from dojo.generators import shapes
from dojo.generators.source_features import SourceFeatures

Generators = dict[str, Callable[[int], Any]]  # by description; each takes the size n

_BRACKETS = (("(", ")"), ("[", "]"), ("{", "}"))


def build_number_generators() -> Generators:
    """For a function whose parameters are all numbers."""
    return {
        "n": lambda n: n,
        "n − 1": lambda n: n - 1,
        "n / 2": lambda n: n // 2,
        "a prime near n": _find_prime_up_to,
        "n over the golden ratio": lambda n: round(n * (5**0.5 - 1) / 2),
        "2": lambda n: 2,
        "1": lambda n: 1,
    }


def build_scalar_generators() -> Generators:
    """For a number beside a collection: a window size, rank, index or possibly absent target."""
    return {
        "n / 2": lambda n: n // 2,
        "n": lambda n: n,
        "n − 1": lambda n: n - 1,
        "more than any item": lambda n: 4 * n + 1,
        "2": lambda n: 2,
        "1": lambda n: 1,
        "0": lambda n: 0,
        "−1": lambda n: -1,
    }


def build_list_generators(features: SourceFeatures) -> Generators:
    generators: Generators = {
        "ascending": lambda n: [*range(1, n + 1)],
        "descending": shapes.falling,
        "shuffled": lambda n: [item + 1 for item in shapes.shuffled(n)],
        "ascending from 0": shapes.rising,
        "shuffled, from 0": shapes.shuffled,
        "ascending and negative": lambda n: [*range(-n, 0)],
        "ascending through 0": lambda n: [*range(-n // 2, n + -n // 2)],
        "ascending and even": lambda n: [*range(2, 2 * n + 1, 2)],
        "sorted, then rotated by one": lambda n: [n, *range(1, n)],
        "sorted, then rotated back by one": lambda n: [*range(2, n + 1), 1],
        "sorted, in pairs except the last": lambda n: [i // 2 for i in range(n - 1)],
        "ascending, then descending": shapes.peak,
        "descending, then ascending": shapes.valley,
        "alternating in sign": shapes.zigzag,
        "random digits": lambda n: Random(n).choices(range(1, 10), k=n),
        "three values at random": shapes.few_distinct,
        "0 and 1 alternating": lambda n: [i % 2 for i in range(n)],
        "distinct except the last": lambda n: [*range(1, n), 1],
        "distinct, then equal": lambda n: [*range(1, n // 2), *[0] * (n - n // 2 + 1)],
        "descending to 0": lambda n: [*range(n - 2, -1, -1), 1],
        "ones, then a 0": lambda n: [1] * (n - 1) + [0],
        "ones, then one large item": lambda n: [1] * (n - 1) + [n + 1],
        "all equal to n": lambda n: [n] * n,
        "an odd number of twelves": lambda n: [12] * (n - 1 | 1),  # even sum, no equal partition
    }
    for number in (1, 0, 2, *features.numbers):
        generators[f"all {number}"] = _repeat_unit([number])
    return generators


def build_string_generators(features: SourceFeatures) -> Generators:
    generators: Generators = {
        "one letter": shapes.one_letter,
        "another letter": _repeat_unit("b"),
        "random letters": shapes.random_letters,
        "two letters at random": shapes.two_letters,
        "two letters alternating": _repeat_unit("ab"),
        "the alphabet, repeated": _repeat_unit(ascii_lowercase),
        "uppercase letters": _repeat_unit(ascii_uppercase),
        "one letter, then another": lambda n: "a" * (n - 1) + "b",
        "one letter, with another in the middle": lambda n: "b".center(n + 1, "a"),
        "half as long: one letter": lambda n: "a" * (n // 2),
        "half as long: one letter, then another": lambda n: "a" * (n // 2 - 1) + "b",
        "twice as long: one letter": lambda n: "a" * 2 * n,
        "twice as long: one letter, then another": lambda n: "a" * (2 * n - 1) + "b",
        "a single letter": lambda n: "a",
        "ones": _repeat_unit("1"),
        "nines": _repeat_unit("9"),
        "short words": lambda n: _repeat_unit("abc de ")(n - 1) + "f",
    }
    literals = [text for text in features.strings if text not in "ab19"]
    for literal in literals:
        generators[f"{literal!r}, repeated"] = _repeat_unit(literal)
        if not literal.isalnum():
            generators[f"a letter and {literal!r} alternating"] = _repeat_unit(f"a{literal}")
            generators[f"a digit and {literal!r} alternating"] = _join_with_separator("1", literal)
    pairs = [(a, b) for a, b in _BRACKETS if a in "".join(literals) or b in "".join(literals)]
    for first, second in pairs[:1] + [*permutations(literals[:3], 2)]:
        generators[f"{first!r} at first, then {second!r}"] = _concatenate_halves(first, second)
        generators[f"{first!r} and {second!r} alternating"] = _repeat_unit(first + second)
    return generators


def build_token_generators(features: SourceFeatures) -> Generators:
    """Lists of short strings."""
    generators: Generators = {
        "one letter": _repeat_unit(["a"]),
        "random letters": lambda n: [*shapes.random_letters(n)],
        "uppercase letters": _repeat_unit([*ascii_uppercase]),
        "distinct short words": lambda n: [_encode_word(i) for i in shapes.shuffled(n)],
        "numerals": lambda n: [str(i + 1) for i in shapes.shuffled(n)],
    }
    for literal in features.strings:
        generators[f"all {literal!r}"] = _repeat_unit([literal])
        generators[f"numerals, then {literal!r}"] = _concatenate_halves(
            ["1"], [literal], prefix=["1"]
        )
        if not literal.isalnum():
            generators[f"distinct short words, with {literal!r} in each"] = _embed_in_words(literal)
    return generators


def build_word_generators() -> Generators:
    """n strings of n letters each."""
    return {
        "n equal words of n letters": lambda n: ["a" * n for _ in range(n)],
        "n random words of n letters": _generate_random_words,
        "words of each length up to n": lambda n: ["a" * (i + 1) for i in range(n)],
        "n words that differ only at the end": lambda n: [
            "a" * (n - 3) + _encode_word(i) for i in range(n)
        ],
    }


def _repeat_unit(unit: Any) -> Callable[[int], Any]:
    return lambda n: (unit * n)[:n]


def _join_with_separator(token: str, literal: str) -> Callable[[int], str]:
    return lambda n: literal.join([token] * (n // 2))


def _concatenate_halves(first: Any, second: Any, prefix: Any = "") -> Callable[[int], Any]:
    return lambda n: prefix + first * (n // 2) + second * (n // 2)


def _encode_word(number: int) -> str:
    return "".join(ascii_lowercase[number // 26**exponent % 26] for exponent in (2, 1, 0))


def _embed_in_words(literal: str) -> Callable[[int], list[str]]:
    return lambda n: [f"{_encode_word(i)}{literal}a" for i in range(n)]


def _generate_random_words(n: int) -> list[str]:
    rng = Random(n)
    return ["".join(rng.choices(ascii_lowercase, k=n)) for _ in range(n)]


def _find_prime_up_to(limit: int) -> int:
    """A prime above `limit` would let uneven prime gaps distort the worst-case growth."""
    return next(n for n in range(limit, 0, -1) if all(n % d for d in range(2, isqrt(n) + 1)))
