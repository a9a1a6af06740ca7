import re
from collections import Counter
from itertools import groupby, pairwise, product
from random import Random
from string import ascii_uppercase

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.reconstruct_itinerary import backtracking
from solutions.reconstruct_itinerary import reconstruct_itinerary

AIRPORTS = [f"B{a}{b}" for a, b in product(ascii_uppercase, repeat=2)]
stops = st.lists(st.sampled_from(["AMS", "JFK", "OSL", "ARN", "SFO"]), min_size=1, max_size=10)


def make_tickets(stops):
    """Return the shuffled tickets of a trip from JFK through `stops`."""
    tickets = [[a, b] for a, b in pairwise(stop for stop, _ in groupby(["JFK", *stops]))]
    return Random(0).sample(tickets, len(tickets))


def dead_end_first(n):
    """The smallest first flight leads to many round trips, but never back to JFK."""
    round_trips = [stop for airport in AIRPORTS[: n // 2 - 2] for stop in (airport, "AAA")]
    return make_tickets(["ZRH", "JFK", "AAA", *round_trips])


def distinct_airports(n):
    """A trip that never returns to an airport."""
    return make_tickets(AIRPORTS[:n])


def repeated_tickets(n):
    """Many copies of one round trip."""
    return make_tickets(["AMS", "JFK"] * (n // 2))


class TestReconstructItinerary(Drill):
    inputs = arguments(stops.map(make_tickets).filter(bool))
    oracle = backtracking
    edges = {
        "one ticket": [["JFK", "AMS"]],
        "duplicate tickets": repeated_tickets(4),
        "two valid trips": [["JFK", "OSL"], ["OSL", "JFK"], ["JFK", "AMS"], ["AMS", "JFK"]],
        "the smallest destination must come last": dead_end_first(8),
    }
    time = Budget(on=[dead_end_first, distinct_airports, repeated_tickets], sizes=(12, 288))

    def allows(self, tickets):
        return (
            1 <= len(tickets) <= 300
            and all(a != b and re.fullmatch("[A-Z]{3},[A-Z]{3}", f"{a},{b}") for a, b in tickets)
            and Counter(pairwise(reconstruct_itinerary(tickets))) == Counter(map(tuple, tickets))
        )
