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
    successors: list[list[int]] = [[] for _ in range(num_courses)]
    in_degree = [0] * num_courses
    for course, prerequisite in prerequisites:
        successors[prerequisite].append(course)
        in_degree[course] += 1

    # Kahn's algorithm: repeatedly remove a course of in-degree 0.
    ready = [course for course in range(num_courses) if in_degree[course] == 0]
    taken = 0
    while ready:
        taken += 1
        for course in successors[ready.pop()]:
            in_degree[course] -= 1
            if in_degree[course] == 0:
                ready.append(course)
    return taken == num_courses  # a course on a cycle never reaches in-degree 0
