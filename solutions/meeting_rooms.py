"""Meeting rooms.

Budget: O(n log n) time.
"""

from itertools import pairwise


def meeting_rooms(intervals: list[list[int]]) -> bool:
    """Return whether one person can attend all the meetings.

    A meeting may start exactly when another ends. The input is not sorted.

    Constraints:
    - 0 <= len(intervals) <= 10,000
    - each meeting is [start, end], with 0 <= start < end <= 10⁶

    >>> meeting_rooms([[13, 14], [9, 11], [11, 12]])
    True
    >>> meeting_rooms([[10, 12], [14, 15], [9, 11]])
    False
    """
    # Sorted by start, a meeting that overlaps any later one also overlaps the next.
    return all(end <= next_start for (_, end), (next_start, _) in pairwise(sorted(intervals)))
