"""The suffix array (后缀数组).

Sort the non-empty suffixes of a text lexicographically (Python's string
order), each given by its start index. The text may contain any characters.

    5 a   3 ana   1 anana   0 banana   4 na   2 nana

Budget: O(n log² n) time for n characters, on repetitive texts too. `sorted`
is allowed, but copying or comparing k characters takes k steps.
"""


def suffix_array(text: str) -> list[int]:
    """Return the start indices of the suffixes, in lexicographic order.

    >>> suffix_array("banana")
    [5, 3, 1, 0, 4, 2]
    """
    n = len(text)
    rank = [ord(char) for char in text]
    width = 1
    # Prefix doubling. Invariant: `rank` orders the suffixes by their first `width` characters.
    while len(set(rank)) < n:
        # A pair of ranks covers 2 * width characters. The sentinel -1 sorts before every rank.
        pairs = list(zip(rank, rank[width:] + [-1] * width))
        pair_rank = {pair: index for index, pair in enumerate(sorted(set(pairs)))}
        rank = [pair_rank[pair] for pair in pairs]
        width *= 2
    return sorted(range(n), key=lambda start: rank[start])
