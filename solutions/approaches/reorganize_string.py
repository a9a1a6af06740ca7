from collections import Counter


def fill_even_indices_first(s: str) -> str:
    """Write the letters, the most frequent first, to the even indices and then the odd ones."""
    counts = Counter(s).most_common()
    even_count = (len(s) + 1) // 2
    if counts[0][1] > even_count:
        return ""
    grouped = "".join(letter * count for letter, count in counts)
    letters = list(s)
    letters[::2], letters[1::2] = grouped[:even_count], grouped[even_count:]
    return "".join(letters)
