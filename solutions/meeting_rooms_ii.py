"""Meeting rooms II.

Budget: O(n log n) time.
"""

import heapq


def meeting_rooms_ii(intervals: list[list[int]]) -> int:
    """Return the minimum number of rooms needed to hold all the meetings.

    A room is available exactly when its meeting ends. The input is not
    sorted.

    Constraints:
    - 1 <= len(intervals) <= 10,000
    - each meeting is [start, end], with 0 <= start < end <= 10⁶

    >>> meeting_rooms_ii([[11, 13], [9, 12], [10, 11], [12, 14]])
    2
    """
    end_times: list[int] = []  # a min-heap, with one entry per room
    for start, end in sorted(intervals):
        if end_times and end_times[0] <= start:
            heapq.heappop(end_times)  # reuse the room with the earliest end time
        heapq.heappush(end_times, end)
    return len(end_times)
