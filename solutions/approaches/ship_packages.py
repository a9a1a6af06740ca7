def linear_search(weights: list[int], days: int) -> int:
    """Try each capacity from the heaviest package upward, loading greedily."""
    capacity = max(weights)
    while True:
        day_count, load = 1, 0
        for weight in weights:
            load += weight
            if load > capacity:
                day_count, load = day_count + 1, weight
        if day_count <= days:
            return capacity
        capacity += 1
