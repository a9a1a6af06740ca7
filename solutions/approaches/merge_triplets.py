def brute_force(triplets: list[list[int]], target: list[int]) -> bool:
    """Merge every choice of three triplets, since each target value needs only one."""
    for first in triplets:
        for second in triplets:
            for third in triplets:
                if [max(column) for column in zip(first, second, third)] == target:
                    return True
    return False
