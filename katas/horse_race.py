"""Tian Ji's horse race (田忌赛马).

We and the king each have n >= 0 horses, given by their speeds (any integers).
Each horse runs in exactly one of n races. The king's order is fixed, and we
choose ours. The faster horse wins: we score +1 for a win, -1 for a loss and
0 for a tie. Do not modify the arguments.

Budget: O(n log n) time.
"""

from collections.abc import Sequence


def best_score(ours: Sequence[int], theirs: Sequence[int]) -> int:
    """Return the maximum total score.

    >>> best_score([92, 83, 71], [95, 87, 74])
    1
    >>> best_score([20, 20], [20, 20])
    0
    >>> best_score([20, 19], [22, 18])
    0
    """
    raise NotImplementedError


def line_up(ours: Sequence[int], theirs: Sequence[int]) -> list[int]:
    """Return a permutation of `ours` that maximizes the total score.

    Element i races against `theirs[i]`. Any optimal order is accepted.

    >>> line_up([92, 83, 71], [95, 87, 74])
    [71, 92, 83]
    """
    raise NotImplementedError
