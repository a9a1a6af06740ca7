"""Gas station.

Budget: O(n) time.
"""


def gas_station(gas: list[int], cost: list[int]) -> int:
    """Return the station from which you can drive the whole circuit, or -1.

    Station i supplies gas[i], and driving from it to the next station uses
    cost[i]. The last station is followed by station 0. Your tank starts
    empty, and has no capacity limit.

    Constraints:
    - 1 <= len(gas) == len(cost) <= 100,000
    - 0 <= gas[i], cost[i] <= 10,000
    - at most one starting station is valid

    >>> gas_station([3, 1, 6, 2], [2, 4, 3, 3])
    2
    >>> gas_station([3, 1], [2, 3])
    -1
    """
    if sum(gas) < sum(cost):
        return -1
    start = tank = 0
    for i in range(len(gas)):
        tank += gas[i] - cost[i]
        if tank < 0:  # greedy: no station from `start` to i can reach i + 1
            start, tank = i + 1, 0
    return start
