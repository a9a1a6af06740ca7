"""Task scheduler with a cooldown.

Budget: O(t) time, where t is the length of the schedule.
"""

import heapq
from collections import Counter, deque


def task_scheduler(tasks: list[str], n: int) -> int:
    """Return the minimum number of time slots to finish all the tasks.

    Each slot runs one task or is idle. Tasks may run in any order, but two
    with the same letter need at least `n` slots between them.

    Constraints:
    - 1 <= len(tasks) <= 10,000, and each task is a letter from A to Z.
    - 0 <= n <= 100

    >>> task_scheduler(["X", "Y", "X", "X"], 2)  # X Y . X . . X
    7
    """
    # Greedy: always run the available task with the highest remaining count.
    max_heap = list(Counter(tasks).values())
    heapq.heapify_max(max_heap)
    cooldown: deque[tuple[int, int]] = deque()  # (last slot of the cooldown, remaining count)
    time = 0
    while max_heap or cooldown:
        time += 1
        if max_heap:
            remaining = heapq.heappop_max(max_heap) - 1
            if remaining:
                cooldown.append((time + n, remaining))
        if cooldown and cooldown[0][0] == time:
            heapq.heappush_max(max_heap, cooldown.popleft()[1])
    return time
