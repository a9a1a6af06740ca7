"""Lists and strings of a given size, for budgets."""

from dojo.generators.shapes import (
    all_equal,
    described,
    falling,
    few_distinct,
    nearly_sorted,
    one_letter,
    peak,
    random_letters,
    rising,
    shuffled,
    two_letters,
    valley,
    zigzag,
)
from dojo.generators.structures import build_grid, build_path_edges, grids

__all__ = [
    "all_equal",
    "build_grid",
    "build_path_edges",
    "described",
    "falling",
    "few_distinct",
    "grids",
    "nearly_sorted",
    "one_letter",
    "peak",
    "random_letters",
    "rising",
    "shuffled",
    "two_letters",
    "valley",
    "zigzag",
]
