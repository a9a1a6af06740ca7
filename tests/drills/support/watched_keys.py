"""Distinguish a distribution sort from a comparison sort, with instrumented keys."""

from itertools import pairwise
from math import log2


def is_comparison_sort(drill, keys):
    """Return whether the attempt meets every criterion of a comparison sort on `keys`.

    A sortedness check, or a scan of each bucket for its minimum, meets only some of them.
    """
    (pairs, digits), n = record_key_operations(drill, keys), len(keys) // 2
    return (
        pairs.issuperset(pairwise(range(n)))  # a comparison sort must compare adjacent ranks
        and sum(j - i > n / 8 for i, j in pairs) > n / 2  # small buckets hold no distant keys
        and len(pairs) > n * log2(n) / 2  # no comparison sort needs fewer
        and len(digits) <= 1  # no digit distinguishes two keys
    )


def record_key_operations(drill, keys):
    """Return the rank pairs compared and the digits read, in the middle half of `keys`.

    The outer quartiles are plain numbers, so a scan for the minimum or maximum is mostly ignored.
    A key stays instrumented after subtraction or negation, and `a - b < 0` counts as `a < b`.
    """
    pairs, digits = set(), set()

    def wrap_comparison(comparison):
        def compare(self, other):
            i = self.rank
            j = other.rank if type(other) is Key else self.subtrahend_rank if other == 0 else None
            if j is not None:
                pairs.add((i, j) if i < j else (j, i))
            return comparison(self, other)

        return compare

    def wrap_digit_operation(operation):
        def read(self, other):
            digits.add(digit := operation(self, other))
            return digit

        return read

    def make_key(value, rank, subtrahend_rank=None):
        key = Key(value)
        key.rank, key.subtrahend_rank = rank, subtrahend_rank
        return key

    def wrap_arithmetic(operation):
        def operate(self, *others):
            value = operation(self, *others)
            subtrahend_rank = others[0].rank if others and type(others[0]) is Key else None
            return value if value is NotImplemented else make_key(value, self.rank, subtrahend_rank)

        return operate

    number = type(keys[0])
    wrappers = dict.fromkeys(("__lt__", "__le__", "__gt__", "__ge__"), wrap_comparison)
    wrappers |= dict.fromkeys(("__sub__", "__neg__"), wrap_arithmetic)
    if number is int:
        wrappers |= dict.fromkeys(
            ("__floordiv__", "__mod__", "__rshift__", "__and__"), wrap_digit_operation
        )
    operators = {name: wrap(getattr(number, name)) for name, wrap in wrappers.items()}
    Key = type(number.__name__, (number,), operators)
    middle = sorted(keys)[len(keys) // 4 : 3 * len(keys) // 4]
    ranks = {key: i for i, key in enumerate(middle)}
    instrumented_keys = [make_key(key, ranks[key]) if key in ranks else key for key in keys]
    with drill.kata.unmetered() as code:
        getattr(code, drill.target)(instrumented_keys, key=lambda key: key)
    return pairs, digits
