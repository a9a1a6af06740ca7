def brute_force(candidates: list[int], target: int) -> list[list[int]]:
    """Generate every sequence that sums to the target, and keep the sorted ones."""

    def generate_sequences(remaining: int) -> list[list[int]]:
        if remaining == 0:
            return [[]]
        return [
            [x, *rest]
            for x in candidates
            if x <= remaining
            for rest in generate_sequences(remaining - x)
        ]

    return [terms for terms in generate_sequences(target) if terms == sorted(terms)]
