"""Meeting rooms.

Budget: O(n log n) time.
"""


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
    raise NotImplementedError
