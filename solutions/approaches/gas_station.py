def brute_force(gas: list[int], cost: list[int]) -> int:
    """Simulate the circuit from each station, until the tank is negative."""
    n = len(gas)
    for start in range(n):
        tank = 0
        for i in range(start, start + n):
            tank += gas[i % n] - cost[i % n]
            if tank < 0:
                break
        else:
            return start
    return -1
