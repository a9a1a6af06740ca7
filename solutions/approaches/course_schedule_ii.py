def repeated_scan(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    """Rescan all the pairs each round, and take the courses with no prerequisite left."""
    order: list[int] = []
    remaining = set(range(num_courses))
    while remaining:
        blocked = {course for course, prerequisite in prerequisites if prerequisite in remaining}
        if blocked == remaining:
            return []
        order += remaining - blocked
        remaining = blocked
    return order


def dfs_postorder(num_courses: int, prerequisites: list[list[int]]) -> list[int]:
    """Run DFS, and append each course after its prerequisites; a back edge means a cycle."""
    graph: list[list[int]] = [[] for _ in range(num_courses)]
    for course, prerequisite in prerequisites:
        graph[course].append(prerequisite)
    order: list[int] = []
    is_finished: dict[int, bool] = {}  # False while the course is on the current path

    def visit_course(course: int) -> bool:
        if course in is_finished:
            return is_finished[course]
        is_finished[course] = False
        for prerequisite in graph[course]:
            if not visit_course(prerequisite):
                return False
        is_finished[course] = True
        order.append(course)
        return True

    return order if all(visit_course(course) for course in range(num_courses)) else []
