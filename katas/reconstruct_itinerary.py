"""Reconstruct itinerary.

Budget: O(n log n) time, for n tickets.
"""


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
    raise NotImplementedError
