"""Minimum window substring.

Budget: O(n) time, where n is the total length of the strings.
"""


def minimum_window(s: str, t: str) -> str:
    """Return a shortest substring of `s` that contains every letter of `t`.

    Duplicates in `t` count, and order does not. Return "" if there is none.

    Constraints:
    - 1 <= len(s), len(t) <= 10**5
    - both strings consist of lowercase and uppercase English letters

    >>> minimum_window("mississippi", "sps")
    'ssip'
    >>> minimum_window("miss", "mm")
    ''
    """
    raise NotImplementedError
