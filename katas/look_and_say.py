"""The look-and-say sequence (外观数列).

Each term reads the one before it aloud, run by run: "1211" is one 1, one 2
and two 1s, so the next term is "111221". A term is a string of digits, and
may be many thousands long.
"""


def next_term(term: str) -> str:
    """For each run of equal digits, its length in decimal and then the digit.

    Budget: O(n) time for n digits.

    >>> next_term("1211")
    '111221'
    >>> next_term("1111111111")
    '101'
    >>> next_term("")
    ''
    """
    raise NotImplementedError


def look_and_say(n: int, seed: str = "1") -> str:
    """Return term n, from 1 to 50, of the sequence that starts with `seed`.

    >>> look_and_say(5)
    '111221'
    >>> look_and_say(3, seed="3")
    '1113'
    """
    raise NotImplementedError
