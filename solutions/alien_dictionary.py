"""Alien dictionary.

Budget: O(n) time, for n letters in total.
"""

from itertools import pairwise


def alien_dictionary(words: list[str]) -> str:
    """Return an alphabet under which `words` is sorted, or "" if none.

    List each letter of the words exactly once; any valid order is accepted.
    Sorting is lexicographic, so a word comes before any longer word that
    starts with it.

    Constraints:
    - There are 1 to 100 words, each of 1 to 100 lowercase English letters.

    >>> alien_dictionary(["tn", "ta", "ak", "n"])
    ''
    >>> alien_dictionary(["ta", "tn", "nt", "nn", "nnt", "nna"])
    'tan'
    """
    successors: dict[str, list[str]] = {letter: [] for word in words for letter in word}
    in_degree = dict.fromkeys(successors, 0)
    for first, second in pairwise(words):
        for a, b in zip(first, second):
            if a != b:
                successors[a].append(b)
                in_degree[b] += 1
                break  # only the first difference gives an edge
        else:
            if len(first) > len(second):
                return ""  # a word comes before its own prefix

    order = []  # topological sort by Kahn's algorithm
    ready = [letter for letter in successors if in_degree[letter] == 0]
    while ready:
        letter = ready.pop()
        order.append(letter)
        for successor in successors[letter]:
            in_degree[successor] -= 1
            if in_degree[successor] == 0:
                ready.append(successor)
    return "".join(order) if len(order) == len(successors) else ""
