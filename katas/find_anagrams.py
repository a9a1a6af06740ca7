"""Find all anagrams in a string.

Budget: O(n) time, where n is the total length of the strings.
"""


def find_anagrams(s: str, p: str) -> list[int]:
    """Return the start indices of all anagrams of `p` in `s`, in any order.

    Constraints:
    - 1 <= len(s), len(p) <= 30,000
    - both strings consist of lowercase English letters

    >>> find_anagrams("stopspot", "post")
    [0, 1, 4]
    """
    raise NotImplementedError
