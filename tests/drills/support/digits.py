"""Shapes for the katas on the decimal digits of an integer."""


def repeated_digit(x):
    """A number whose digits are all 1."""
    return int("1" * len(str(x)))
