def sort_each_round(stones: list[int]) -> int:
    """Sort the stones before each round, and pop the last two."""
    stones = stones.copy()
    while len(stones) > 1:
        stones.sort()
        if difference := stones.pop() - stones.pop():
            stones.append(difference)
    return sum(stones)
