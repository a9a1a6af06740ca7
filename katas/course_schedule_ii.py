"""Course schedule II.

Budget: O(V + E) time, for V courses and E prerequisites.
"""


def course_schedule_ii(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    """Return any order in which all the courses can be taken, or [] if none.

    The pair [a, b] means that course b must be taken before course a.

    Constraints:
    - There are 1 to 2,000 courses, numbered from 0.
    - The pairs are distinct, there may be none, and a != b.

    >>> course_schedule_ii(3, [[2, 0], [0, 1]])
    [1, 0, 2]
    >>> course_schedule_ii(3, [[2, 0], [0, 2]])
    []
    """
    raise NotImplementedError
