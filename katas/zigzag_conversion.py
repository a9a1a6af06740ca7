"""Zigzag conversion.

Budget: O(n) time.
"""


def zigzag_conversion(s: str, num_rows: int) -> str:
    """Write `s` in a zigzag over `num_rows` rows, and read it row by row.

    The zigzag runs down to the last row, diagonally up to the first, and so
    on. This is "INTERVIEW" on three rows:

        I   R   W
        N E V E
        T   I

    Constraints:
    - 1 <= len(s), num_rows <= 1,000
    - `s` consists of English letters, "," and "."

    >>> zigzag_conversion("INTERVIEW", 3)
    'IRWNEVETI'
    """
    raise NotImplementedError
