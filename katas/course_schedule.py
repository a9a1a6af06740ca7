"""Course schedule.

Budget: O(V + E) time, for V courses and E prerequisites.
"""


def course_schedule(num_courses: int, prerequisites: list[list[int]]) -> bool:
    """Return whether it is possible to finish all the courses.

    The pair [a, b] means that course b must be taken before course a.

    Constraints:
    - There are 1 to 2,000 courses, numbered from 0.
    - There are 0 to 5,000 distinct pairs, and a may equal b.

    >>> course_schedule(3, [[2, 0], [0, 1]])
    True
    >>> course_schedule(3, [[2, 0], [0, 1], [1, 2]])
    False
    """
    raise NotImplementedError
