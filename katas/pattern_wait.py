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
    raise NotImplementedError
