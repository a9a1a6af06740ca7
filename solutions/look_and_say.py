"""The look-and-say sequence (外观数列).

Each term describes the previous one, run by run: "1211" is one 1, one 2 and
two 1s, so the next term is "111221". A term is a string of the digits 0-9,
and may have many thousands of them.
"""

from itertools import groupby


def next_term(term: str) -> str:
    """Replace each run of equal digits by its decimal length, then the digit.

    Budget: O(n) time for n digits.

    >>> next_term("1211")
    '111221'
    >>> next_term("1111111111")
    '101'
    >>> next_term("")
    ''
    """
    # Run-length encoding: groupby yields each maximal run.
    return "".join(f"{len(list(run))}{digit}" for digit, run in groupby(term))


def look_and_say(n: int, seed: str = "1") -> str:
    """Return term n (1 <= n <= 50) of the sequence whose term 1 is `seed`.

    >>> look_and_say(5)
    '111221'
    >>> look_and_say(3, seed="3")
    '1113'
    """
    if n < 1:
        raise ValueError(f"n must be at least 1, got {n}")
    term = seed
    for _ in range(n - 1):
        term = next_term(term)
    return term
