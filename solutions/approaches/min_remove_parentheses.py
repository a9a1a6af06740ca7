def two_passes(s: str) -> str:
    """Drop each unmatched ")" from left to right, then each unmatched "(" from right to left."""

    def drop_unmatched(text: str, opening: str, closing: str) -> str:
        kept = []
        balance = 0
        for char in text:
            if char != closing or balance > 0:
                kept.append(char)
                balance += (char == opening) - (char == closing)
        return "".join(kept)

    s = drop_unmatched(s, "(", ")")
    return drop_unmatched(s[::-1], ")", "(")[::-1]
