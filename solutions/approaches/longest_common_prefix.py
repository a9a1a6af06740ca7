def horizontal_scan(strs: list[str]) -> str:
    """Take the first string as the prefix, and shorten it to match each other string in turn."""
    prefix = strs[0]
    for word in strs:
        length = 0
        while length < min(len(prefix), len(word)) and prefix[length] == word[length]:
            length += 1
        prefix = prefix[:length]
    return prefix


def compare_extremes(strs: list[str]) -> str:
    """Compare only the lexicographic minimum and maximum, since the others lie between them."""
    first, last = min(strs), max(strs)
    for i, char in enumerate(first):
        if char != last[i]:
            return first[:i]
    return first
