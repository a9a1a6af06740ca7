"""Expected waiting time for a pattern (模式等待时间).

Letters are drawn independently and uniformly from an alphabet of k distinct
letters, until the sequence ends with `pattern`.

- `pattern` has length n, where 0 <= n <= 5,000.
- Every letter of `pattern` is in the alphabet.

Budget: O(n·k) time, counting arithmetic on two numbers as one step.
"""


def expected_wait(pattern: str, alphabet: str) -> int:
    """Return the exact expected number of draws, which is always an integer.

    >>> expected_wait("HT", "HT"), expected_wait("HH", "HT")
    (4, 6)
    >>> expected_wait("ABRACADABRA", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    3670344487444778
    """
    if not set(pattern) <= set(alphabet):
        raise ValueError("the pattern has a letter that is not in the alphabet")
    # Martingale argument: before each draw, a new gambler bets 1 on the pattern at fair odds.
    # The expected total bet, 1 per draw, equals the final payout: kⁱ for each prefix of
    # length i that is also a suffix.
    border = _compute_prefix_function(pattern)
    expected_length, length = 0, len(pattern)
    while length:
        expected_length += len(alphabet) ** length
        length = border[length]
    return expected_length


def _compute_prefix_function(pattern: str) -> list[int]:
    """KMP: entry i is the length of the longest proper prefix of pattern[:i] that is a suffix."""
    border = [0, 0]
    for char in pattern[1:]:
        length = border[-1]
        while length and pattern[length] != char:
            length = border[length]
        border.append(length + 1 if pattern[length] == char else 0)
    return border
