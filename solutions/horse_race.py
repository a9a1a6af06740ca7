"""Tian Ji's horse race (田忌赛马).

We and the king each own n >= 0 horses, given by their speeds, which are any
integers. Each horse runs in one of n races. The king has announced his order,
and we choose ours. The faster horse wins, and we score +1 for a win, -1 for a
loss and 0 for a tie. Leave both stables unchanged.

Budget: O(n log n) time.
"""

from collections import deque
from collections.abc import Sequence


def best_score(ours: Sequence[int], theirs: Sequence[int]) -> int:
    """Return the highest total that we can score.

    >>> best_score([92, 83, 71], [95, 87, 74])
    1
    >>> best_score([20, 20], [20, 20])
    0
    >>> best_score([20, 19], [22, 18])
    0
    """
    return sum((a > b) - (a < b) for a, b in zip(line_up(ours, theirs), theirs))


def line_up(ours: Sequence[int], theirs: Sequence[int]) -> list[int]:
    """Return our speeds in an order that makes the highest total.

    Entry i races against `theirs[i]`. Any best order will do.

    >>> line_up([92, 83, 71], [95, 87, 74])
    [71, 92, 83]
    """
    if len(ours) != len(theirs):
        raise ValueError("the stables differ in size")
    horses = deque(sorted(ours))
    races = deque(sorted(range(len(theirs)), key=lambda race: theirs[race]))
    order = list(ours)
    while horses:
        if horses[-1] > theirs[races[-1]]:
            order[races.pop()] = horses.pop()
        elif horses[0] > theirs[races[0]]:
            order[races.popleft()] = horses.popleft()
        else:
            # Our slowest can beat none of his, and none of ours can beat his fastest.
            order[races.pop()] = horses.popleft()
    return order
