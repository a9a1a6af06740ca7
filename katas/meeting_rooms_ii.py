"""How many rooms the meetings need.

Budget: O(n log n) time.
"""


def meeting_rooms_ii(intervals: list[list[int]]) -> int:
    """Return the fewest rooms that can hold all the meetings.

    A room is free again just as its meeting ends. There are 1 to 10,000
    meetings, in no order, each a [start, end] with 0 ≤ start < end ≤ 10⁶.

    >>> meeting_rooms_ii([[11, 13], [9, 12], [10, 11], [12, 14]])
    2
    """
    raise NotImplementedError
