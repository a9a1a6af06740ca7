"""Reconstruct itinerary.

Budget: O(n log n) time, for n tickets.
"""

from collections import defaultdict


def reconstruct_itinerary(tickets: list[list[str]]) -> list[str]:
    """Return the airports of a trip from "JFK" that uses every ticket once.

    The ticket [a, b] is a flight from a to b. If there are several such
    trips, return the lexicographically smallest list.

    Constraints:
    - There are 1 to 300 tickets, which may repeat, and a != b.
    - An airport is three uppercase English letters.
    - At least one such trip exists.

    >>> reconstruct_itinerary([["JFK", "AMS"], ["OSL", "JFK"], ["JFK", "OSL"]])
    ['JFK', 'OSL', 'JFK', 'AMS']
    """
    destinations = defaultdict(list)
    for origin, destination in sorted(tickets, reverse=True):  # so that pop() gives the smallest
        destinations[origin].append(destination)

    route: list[str] = []

    def visit_airport(airport: str) -> None:  # Hierholzer's algorithm for an Eulerian path
        while destinations[airport]:
            visit_airport(destinations[airport].pop())
        route.append(airport)  # postorder: the first dead end is the end of the trip

    visit_airport("JFK")
    return route[::-1]
