def linear_search(piles: list[int], h: int) -> int:
    """Try each speed from 1 upward, until the total hours are at most `h`."""
    speed = 1
    while sum((pile + speed - 1) // speed for pile in piles) > h:
        speed += 1
    return speed
