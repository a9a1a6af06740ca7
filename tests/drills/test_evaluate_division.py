import re
from math import isclose

from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from solutions.approaches.evaluate_division import weighted_union_find


@st.composite
def draw_system(draw):
    """The equations come from hidden values, so they are consistent."""
    hidden = {name: draw(st.sampled_from([1, 2, 3, 4, 5, 8])) for name in "abcdef"}
    pairs = st.lists(st.sampled_from("abcdef"), min_size=2, max_size=2, unique=True)
    equations = draw(st.lists(pairs, min_size=1, max_size=6))
    query = st.lists(st.sampled_from("abcdef"), min_size=2, max_size=2)
    values = [hidden[a] / hidden[b] for a, b in equations]
    return equations, values, draw(st.lists(query, min_size=1, max_size=4))


def build_chain(n, query_count):
    equations = [[f"x{i}", f"x{i + 1}"] for i in range(n)]
    return equations, [1.5] * n, [[f"x{i % 2}", f"x{n}"] for i in range(query_count)]


def long_chain(n):
    """A chain of n equations, and n queries from one end to the other."""
    return build_chain(n, n)


def one_query(n):
    """A chain of n equations, and one query."""
    return build_chain(n, 1)


def many_queries(n):
    """A short chain of equations, and n queries."""
    return build_chain(2, n)


def get_variables(equations, values, queries):
    return {"n": len(equations), "q": len(queries)}


class TestEvaluateDivision(Drill):
    inputs = draw_system()
    oracle = weighted_union_find
    tolerance = 1e-5
    edges = {
        "an undefined variable, twice": ([["a", "b"]], [2.0], [["x", "a"], ["x", "x"]]),
        "two components": ([["a", "b"], ["c", "d"]], [2.0, 3.0], [["a", "d"], ["d", "c"]]),
        "a name is not a product": ([["ab", "cb"]], [2.0], [["a", "c"], ["cb", "ab"]]),
        "a tiny quotient": ([["a", "b"], ["b", "c"]], [1e-6, 1e-6], [["a", "c"], ["c", "a"]]),
        "two components merged by the last equation": (
            [["a", "b"], ["c", "d"], ["a", "c"]],
            [2.0, 3.0, 20.0],
            [["b", "d"], ["d", "a"]],
        ),
    }
    # The slack makes Floyd-Warshall a remark: interviewers accept O(n³) for 20 equations.
    time = Budget(
        on=[long_chain, many_queries],
        worst_case=[one_query],
        advice="Search from each query instead of computing every pair.",
        sizes=(3, 20),
        variables=get_variables,
        slack=6,
    )

    def allows(self, equations, values, queries):
        names = [name for a, b in equations + queries for name in (a, b)]
        return (
            1 <= len(equations) == len(values) <= 20
            and 1 <= len(queries) <= 20
            and all(re.fullmatch("[a-z0-9]{1,5}", name) for name in names)
            and all(1e-6 <= value <= 20 for value in values)
            and all(map(isclose, weighted_union_find(equations, values, equations), values))
        )
