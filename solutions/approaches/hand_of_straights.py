def brute_force(hand: list[int], group_size: int) -> bool:
    """Repeatedly search the list for its minimum, and remove the straight that starts there."""
    remaining = list(hand)
    while remaining:
        start = min(remaining)
        for card in range(start, start + group_size):
            if card not in remaining:
                return False
            remaining.remove(card)
    return True
