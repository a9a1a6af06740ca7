"""Decode ways.

Budget: O(n) time.
"""


def decode_ways(s: str) -> int:
    """Return the number of ways to decode the digit string `s`.

    The letters A to Z are encoded as 1 to 26. No code has a leading zero, so
    there may be no valid decoding.

    Constraints:
    - 1 <= len(s) <= 100
    - the answer is less than 2³¹

    >>> decode_ways("1214")  # ABAD, ABN, AUD, LAD, LN
    5
    >>> decode_ways("301")
    0
    """
    raise NotImplementedError
