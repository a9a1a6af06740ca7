from collections.abc import Hashable, Sequence


def brute_force(beads: Sequence[Hashable]) -> tuple[int, int]:
    """From each start index, extend the subarray until it contains every color."""
    m, color_count = len(beads), len(set(beads))
    best_start, best_length = 0, m
    for start in range(m):
        seen = set()
        for length in range(1, best_length):
            seen.add(beads[(start + length - 1) % m])
            if len(seen) == color_count:
                best_start, best_length = start, length
                break
    return best_start, best_length


def last_seen_index(beads: Sequence[Hashable]) -> tuple[int, int]:
    """Over the doubled array, start each window at the minimum of the colors' last indices."""
    color_count = len(set(beads))
    best_start, best_length = 0, len(beads)
    last_index: dict[Hashable, int] = {}
    for end, color in enumerate([*beads, *beads]):
        last_index[color] = end
        start = min(last_index.values())
        if len(last_index) == color_count and end - start + 1 < best_length:
            best_start, best_length = start, end - start + 1
    return best_start, best_length
