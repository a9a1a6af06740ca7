"""Inputs for the house robber katas: the amount of money in each house."""

from random import Random


def equal_houses(n):
    """Houses with equal amounts."""
    return [7] * n


def empty_houses(n):
    """Houses whose amounts are all 0."""
    return [0] * n


def random_houses(n):
    """Houses with random amounts."""
    return Random(n).choices(range(401), k=n)
