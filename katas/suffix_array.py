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
    raise NotImplementedError
