"""Enumerate small cases, and adapt a shape to a function with different parameters."""

from itertools import product

from dojo.drill.shapes import described


def enumerate_lists(values, max_length):
    """Yield all lists of 1 to `max_length` items from `values`, shortest first."""
    for length in range(1, max_length + 1):
        yield from map(list, product(values, repeat=length))


def map_shape(shape, transform):
    """Return a shape with the same description, whose case is `transform(*case)`."""
    return described(shape.__doc__, lambda n: transform(*shape(n)))
