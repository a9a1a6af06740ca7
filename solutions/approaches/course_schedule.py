def repeated_scan(num_courses: int, prerequisites: list[list[int]]) -> bool:
    """Rescan all the pairs each round, and remove the courses with no prerequisite left."""
    remaining = set(range(num_courses))
    while remaining:
        blocked = {course for course, prerequisite in prerequisites if prerequisite in remaining}
        if blocked == remaining:
            return False
        remaining = blocked
    return True


def dfs_cycle_detection(num_courses: int, prerequisites: list[list[int]]) -> bool:
    """Run DFS, and detect a cycle as a back edge: an edge to a node on the current path."""
    graph: list[list[int]] = [[] for _ in range(num_courses)]
    for course, prerequisite in prerequisites:
        graph[course].append(prerequisite)
    on_path: set[int] = set()
    finished: set[int] = set()

    def has_cycle(course: int) -> bool:
        if course in on_path:
            return True
        if course in finished:
            return False
        on_path.add(course)
        for prerequisite in graph[course]:
            if has_cycle(prerequisite):
                return True
        on_path.remove(course)
        finished.add(course)
        return False

    return not any(has_cycle(course) for course in range(num_courses))
