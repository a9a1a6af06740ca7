from itertools import combinations
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, expect_close, is_close

MAX_VALUE = 10_000
TOLERANCE = 1.01e-6  # the statement's, and a little for rounding


def build_matrices(n, edges):
    """Build both matrices from a (cost, length) for each pair of nodes: 0-1, 0-2, ..., 1-2, ..."""
    cost, length = ([[0] * n for _ in range(n)] for _ in range(2))
    for (a, b), edge in zip(combinations(range(n), 2), edges):
        cost[a][b], length[a][b] = cost[b][a], length[b][a] = edge
    return cost, length


@st.composite
def draw_graph(draw):
    n, edge = draw(st.integers(2, 5)), st.tuples(st.integers(0, 9), st.integers(1, 9))
    return build_matrices(n, [draw(edge) for _ in combinations(range(n), 2)])


def random_graph(n, seed=0):
    """A complete graph of n nodes, with random edges."""
    rng = Random(seed)
    return build_matrices(
        n, ((rng.randint(0, MAX_VALUE), rng.randint(1, MAX_VALUE)) for _ in range(n * n))
    )


def one_dominant_tree(n):
    """A complete graph of n nodes, where one tree is far better than the rest."""
    # Its edges are so cheap and long that the number of iterations does not depend on n.
    # Each node along it has a cheaper edge to all the later nodes.
    rng = Random(n)
    position = [0, *rng.sample(range(1, n), n - 1)]

    def edge(a, b):
        if abs(position[a] - position[b]) == 1:
            return 1000, MAX_VALUE
        return MAX_VALUE - 20 * (position[a] + position[b]) - rng.randrange(20), rng.randint(
            1000, 1010
        )

    return build_matrices(n, (edge(a, b) for a, b in combinations(range(n), 2)))


def get_ratio(edges, cost, length):
    return sum(cost[a][b] for a, b in edges) / sum(length[a][b] for a, b in edges)


class TestBestRatioTree(Drill):
    inputs = draw_graph()
    edges = {
        "two nodes, in tuples": (((0, 2), (2, 0)), ((0, 7), (7, 0))),
        "all costs zero": build_matrices(3, [(0, 1)] * 3),
        "all edges equal": build_matrices(4, [(1, 3)] * 6),
        "the highest ratio": build_matrices(3, [(MAX_VALUE, 1)] * 3),
        "a choice that depends on a ratio above 7,500": build_matrices(
            12, [(0, 2), (2500, 1), *[(MAX_VALUE, 1)] * 9, (MAX_VALUE, 2), *[(MAX_VALUE, 1)] * 54]
        ),
        "the lowest ratio above 0": build_matrices(
            3, [(0, MAX_VALUE), (1, MAX_VALUE), (2, MAX_VALUE)]
        ),
        "the cheapest edges are not optimal": build_matrices(3, [(1, 1), (2, 1), (3, 9)]),
        "a near tie": build_matrices(
            3, [(5000, 5000), (MAX_VALUE, MAX_VALUE - 1), (MAX_VALUE - 1, MAX_VALUE - 1)]
        ),
        "a short tree nearly ties with a long one": build_matrices(
            3, [(0, 1), (17, 49), (3367, 9902)]
        ),
        "one small improvement after another": build_matrices(
            5,
            zip(
                [5, 20, 100, 5000, 3, 100, 1, 5, 0, 30],
                [1, 100, 300, MAX_VALUE, 100, 500, 10, 3, 2, 200],
            ),
        ),
        "a tiny improvement before a larger one": build_matrices(
            4, zip([2, 2, 2, 1, 7, 0], [7000, MAX_VALUE, MAX_VALUE, 3000, MAX_VALUE, 1000])
        ),
    }
    malformed = {"one node": build_matrices(1, [])}
    time = Budget(on=[one_dominant_tree], sizes=(8, 64))
    space = Budget(on=[one_dominant_tree], sizes=(8, 64), slack=2)
    large = {random_graph: 70}

    def samples(self):
        return (random_graph(n, seed) for n in (4, 6, 9, 14) for seed in range(40 // n))

    def allows(self, cost, length):
        edges = [(cost[a][b], length[a][b]) for a, b in combinations(range(len(cost)), 2)]
        is_symmetric = build_matrices(len(cost), edges) == (
            [*map(list, cost)],
            [*map(list, length)],
        )
        are_integers = all(type(value) is int for edge in edges for value in edge)
        return (
            edges
            and is_symmetric
            and are_integers
            and all(0 <= c <= MAX_VALUE and 1 <= d <= MAX_VALUE for c, d in edges)
        )

    def check(self, result, cost, length):
        n, (expected, _) = len(cost), self.reference(cost, length)
        match result:
            case (ratio, [*edges]):
                expect_close(ratio, expected, "that is not the minimum ratio", tolerance=TOLERANCE)
            case _:
                raise AssertionError("the result must be (ratio, list of edges)")
        assert len(edges) == n - 1, f"the number of edges must be {n - 1}"
        component = list(range(n))
        for edge in edges:
            assert len(edge) == 2 and set(edge) <= set(range(n)), f"{edge} is not a pair of nodes"
            a, b = edge
            component = [component[a] if p == component[b] else p for p in component]
        assert len(set(component)) == 1, "the edges do not connect all the nodes"
        actual = get_ratio(edges, cost, length)
        assert is_close(actual, expected, TOLERANCE), (
            f"these edges have the ratio {actual:.7g}, not {expected:.7g}"
        )
