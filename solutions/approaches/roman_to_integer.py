def expand_pairs(s: str) -> int:
    """Rewrite each subtractive pair in additive form, and add up the symbols."""
    values = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
    for one, five, ten in ("IVX", "XLC", "CDM"):
        s = s.replace(one + five, one * 4).replace(one + ten, five + one * 4)
    return sum(values[symbol] for symbol in s)
