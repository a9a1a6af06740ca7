def repeated_slicing(term: str) -> str:
    """Encode the first run and strip it, which copies the rest of the string each time."""
    parts = []
    while term:
        rest = term.lstrip(term[0])
        parts.append(f"{len(term) - len(rest)}{term[0]}")
        term = rest
    return "".join(parts)
