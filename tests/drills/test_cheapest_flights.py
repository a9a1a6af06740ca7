from itertools import combinations, permutations
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from solutions.approaches.cheapest_flights import top_down_memoization

from .support.weighted_edges import are_weighted_edges, weighted_edges


@st.composite
def draw_trip(draw):
    n = draw(st.integers(2, 6))
    flights = draw(weighted_edges(range(n), st.integers(1, 9), n - 1, n * (n - 1) // 2))
    src, dst, *_ = draw(st.permutations(range(n)))
    return n, flights, src, dst, draw(st.integers(0, n - 1))


def expensive_last_flight(n):
    """Exponentially many cheap routes, and one expensive flight to the destination."""
    flights = [[a, b, 1] for a, b in combinations(range(n - 1), 2)]
    return n, [*flights, [n - 2, n - 1, 10_000]], 0, n - 1, n - 1


def unreachable_destination(n):
    """Round trips between most cities, and no flight to the destination."""
    flights = [[a, b, 1] for a, b in permutations(range(2 * n // 3), 2)]
    return n, [*flights, [n - 1, 0, 1]], 0, n - 1, n - 1


def two_stops(n):
    """Many flights, and a limit of two stops."""
    return *expensive_last_flight(n)[:-1], 2


def get_variables(n, flights, src, dst, k):
    return {"n": n, "E": len(flights), "k": k}


DETOUR = [[0, 1, 1], [1, 2, 1], [0, 2, 5], [2, 3, 1]]


class TestCheapestFlights(Drill):
    inputs = draw_trip()
    oracle = top_down_memoization
    edges = {
        "no flights": (2, [], 0, 1, 1),
        "a flight is one-way": (2, [[1, 0, 5]], 0, 1, 1),
        "too few stops": (4, DETOUR, 0, 3, 0),
        "the cheapest way to a stop has too many flights": (4, DETOUR, 0, 3, 1),
        "exactly k stops": (4, DETOUR, 0, 3, 2),
        "the maximum price": (100, [[i, i + 1, 10_000] for i in range(99)], 0, 99, 98),
    }
    time = Budget(
        on=[expensive_last_flight, unreachable_destination, two_stops],
        sizes=(7, 28),
        variables=get_variables,
    )

    def samples(self):
        for rng in map(Random, range(30)):  # short flights are cheap, so k matters
            pairs = rng.sample(list(permutations(range(9), 2)), 36)
            flights = [[a, b, (a - b) ** 2 + rng.randrange(3)] for a, b in pairs]
            yield 9, flights, 0, 8, rng.randint(1, 4)

    def allows(self, n, flights, src, dst, k):
        return (
            2 <= n <= 100
            and all(0 <= value < n for value in (src, dst, k))
            and src != dst
            and len(flights) <= n * (n - 1) // 2
            and are_weighted_edges(flights, range(n), range(1, 10_001))
        )
