"""Roman to integer.

Budget: O(n) time.
"""


def roman_to_integer(s: str) -> int:
    """Return the value of the Roman numeral `s`.

    The symbols are I = 1, V = 5, X = 10, L = 50, C = 100, D = 500 and
    M = 1,000. They are written in descending order and added, except in six
    pairs: IV = 4, IX = 9, XL = 40, XC = 90, CD = 400 and CM = 900.

    Constraints:
    - `s` is a valid numeral from 1 to 3,999, so 1 <= len(s) <= 15

    >>> roman_to_integer("MMXLVII")
    2047
    """
    values = {"I": 1, "V": 5, "X": 10, "L": 50, "C": 100, "D": 500, "M": 1000}
    total = 0
    for i, symbol in enumerate(s):
        if i + 1 < len(s) and values[symbol] < values[s[i + 1]]:
            total -= values[symbol]  # the first symbol of a subtractive pair
        else:
            total += values[symbol]
    return total
