"""Reorganize a string.

Budget: O(n log n) time.
"""


def reorganize_string(s: str) -> str:
    """Return any permutation of `s` in which adjacent letters differ.

    Return "" if there is none.

    Constraints:
    - `s` has 1 to 500 lowercase English letters.

    >>> reorganize_string("oon")
    'ono'
    >>> reorganize_string("zzzy")
    ''
    """
    raise NotImplementedError
