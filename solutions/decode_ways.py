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
    prev2, prev1 = 0, 1  # bottom-up DP over prefixes, keeping only dp[i - 2] and dp[i - 1]
    prev_digit = ""
    for digit in s:
        ways = 0
        if digit != "0":
            ways += prev1
        if 10 <= int(prev_digit + digit) <= 26:
            ways += prev2
        prev2, prev1 = prev1, ways
        prev_digit = digit
    return prev1
