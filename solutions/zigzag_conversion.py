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
    if num_rows == 1:
        return s
    rows: list[list[str]] = [[] for _ in range(num_rows)]
    row, step = 0, 1
    for char in s:
        rows[row].append(char)
        row += step
        if row in (0, num_rows - 1):
            step = -step
    return "".join("".join(chars) for chars in rows)
