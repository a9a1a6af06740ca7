def brute_force(target: int, position: list[int], speed: list[int]) -> int:
    """A car leads a fleet if every car ahead of it would arrive strictly earlier."""
    fleet_count = 0
    for i in range(len(position)):
        fleet_count += all(
            (target - position[j]) * speed[i] < (target - position[i]) * speed[j]
            for j in range(len(position))
            if position[j] > position[i]
        )
    return fleet_count
