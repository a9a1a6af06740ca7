"""Task scheduler with a cooldown.

Budget: O(t) time, where t is the length of the schedule.
"""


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
    raise NotImplementedError
