"""String to integer (atoi).

Budget: O(n) time.
"""


def atoi(s: str) -> int:
    """Parse the integer at the start of `s`, or return 0 if there is none.

    Skip leading spaces, read an optional + or -, then read digits up to the
    first non-digit. Clamp the result to the range [-2**31, 2**31 - 1].

    Constraints:
    - 0 <= len(s) <= 200
    - `s` consists of English letters, digits, " ", "+", "-" and "."

    >>> atoi("  -073 apples")
    -73
    >>> atoi("about 5")
    0
    >>> atoi("9876543210")
    2147483647
    """
    i = 0
    while i < len(s) and s[i] == " ":
        i += 1

    sign = 1
    if i < len(s) and s[i] in "+-":
        sign = -1 if s[i] == "-" else 1
        i += 1

    limit = 2**31 - 1 if sign == 1 else 2**31
    magnitude = 0
    while i < len(s) and s[i].isdigit():
        magnitude = min(10 * magnitude + int(s[i]), limit)
        i += 1
    return sign * magnitude
