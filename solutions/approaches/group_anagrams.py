from collections import defaultdict


def brute_force(words: list[str]) -> list[list[str]]:
    """Compare each string with the first member of every existing group."""
    groups: list[list[str]] = []
    for word in words:
        for group in groups:
            if sorted(group[0]) == sorted(word):
                group.append(word)
                break
        else:
            groups.append([word])
    return groups


def sorted_string_key(words: list[str]) -> list[list[str]]:
    """Key a hash map by the sorted string: O(k log k) for a string of length k."""
    groups: defaultdict[str, list[str]] = defaultdict(list)
    for word in words:
        groups["".join(sorted(word))].append(word)
    return list(groups.values())
