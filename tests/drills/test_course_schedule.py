from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from solutions.approaches.course_schedule import repeated_scan

from .support.edge_lists import are_node_pairs, count_nodes_and_edges, draw_graph
from .support.prerequisites import backward_chain, chain_with_skip_edges, forward_chain


@st.composite
def draw_directed_graph(draw):
    n = draw(st.integers(1, 5))
    course = st.integers(0, n - 1)
    return n, draw(st.lists(st.tuples(course, course).map(list), unique_by=tuple, max_size=5))


class TestCourseSchedule(Drill):
    inputs = draw_graph() | draw_directed_graph()
    oracle = repeated_scan
    edges = {
        "no prerequisites": (1, []),
        "a course that needs itself": (2, [[1, 1]]),
        "two that need each other": (2, [[0, 1], [1, 0]]),
        "two paths to one course": (4, [[0, 1], [0, 2], [1, 3], [2, 3]]),
        "a cycle unreachable from course 0": (5, [[0, 1], [2, 3], [3, 4], [4, 2]]),
        "a cycle with incoming and outgoing edges": (4, [[0, 1], [1, 2], [2, 1], [2, 3]]),
    }
    time = Budget(
        on=[forward_chain, backward_chain, chain_with_skip_edges],
        sizes=(16, 512),
        variables=count_nodes_and_edges,
    )
    large = {forward_chain: 2000}

    def samples(self):
        rng = Random(0)
        for _ in range(20):
            pairs = {tuple(rng.sample(range(12), 2)) for _ in range(14)}
            yield 12, [list(pair) for pair in pairs]

    def allows(self, num_courses, prerequisites):
        return (
            1 <= num_courses <= 2000
            and len(set(map(tuple, prerequisites))) == len(prerequisites) <= 5000
            and are_node_pairs(num_courses, prerequisites)
        )
