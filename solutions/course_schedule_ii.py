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
    successors: list[list[int]] = [[] for _ in range(num_courses)]
    in_degree = [0] * num_courses
    for course, prerequisite in prerequisites:
        successors[prerequisite].append(course)
        in_degree[course] += 1

    # Kahn's algorithm: a course joins the order when its in-degree reaches 0.
    order = [course for course in range(num_courses) if in_degree[course] == 0]
    for course in order:  # the list is also the queue
        for successor in successors[course]:
            in_degree[successor] -= 1
            if in_degree[successor] == 0:
                order.append(successor)
    return order if len(order) == num_courses else []  # a cycle leaves courses out
