"""A validity check and shapes for the katas on strings of parentheses."""

from itertools import accumulate


def is_balanced(text):
    balances = list(accumulate(((char == "(") - (char == ")") for char in text), initial=0))
    return min(balances) == balances[-1] == 0


def make_nested_pairs(n):
    """Deeply nested pairs, between two unmatched parentheses."""
    return ")" + "(" * (n // 2 - 1) + ")" * (n // 2 - 1) + "("


def make_adjacent_pairs(n):
    """Many pairs, with no nesting."""
    return "()" * (n // 2)


def make_unmatched_parentheses(n):
    """Closing parentheses and then opening ones, so that none is matched."""
    return ")" * (n // 2) + "(" * (n // 2)


PARENTHESES_SHAPES = [make_nested_pairs, make_adjacent_pairs, make_unmatched_parentheses]
