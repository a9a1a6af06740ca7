from random import Random

from dojo.drill import Budget, Drill, expect

from .support.edge_lists import are_node_pairs, count_nodes_and_edges, draw_graph
from .support.prerequisites import backward_chain, chain_with_skip_edges, forward_chain


def no_prerequisites(n):
    """Courses without prerequisites."""
    return n, []


class TestCourseScheduleII(Drill):
    inputs = draw_graph()
    edges = {
        "one course": (1, []),
        "a course that is in no pair": (3, [[0, 2]]),
        "two that need each other": (2, [[0, 1], [1, 0]]),
        "two paths to one course": (4, [[0, 1], [0, 2], [1, 3], [2, 3]]),
        "a short and a long path to one course": (4, [[3, 0], [1, 0], [2, 1], [3, 2]]),
        "a cycle unreachable from course 0": (5, [[0, 1], [2, 3], [3, 4], [4, 2]]),
    }
    time = Budget(
        on=[forward_chain, backward_chain, chain_with_skip_edges, no_prerequisites],
        sizes=(16, 512),
        variables=count_nodes_and_edges,
    )
    large = {forward_chain: 2000}

    def samples(self):
        for rng in map(Random, range(20)):
            pairs = {tuple(rng.sample(range(12), 2)) for _ in range(12)}
            yield 12, [list(pair) for pair in pairs]

    def allows(self, num_courses, prerequisites):
        return (
            1 <= num_courses <= 2000
            and are_node_pairs(num_courses, prerequisites)
            and len({(a, b) for a, b in prerequisites if a != b}) == len(prerequisites)
        )

    def check(self, result, num_courses, prerequisites):
        if not self.reference(num_courses, prerequisites):
            expect(result, [], "the prerequisites have a cycle")
            return
        assert isinstance(result, list), "the result must be a list of courses"
        assert result, "a valid order exists"
        assert sorted(result) == list(range(num_courses)), "each course must occur exactly once"
        index = {course: i for i, course in enumerate(result)}
        for a, b in prerequisites:
            assert index[b] < index[a], f"course {b} must come before course {a}"
