"""String compression.

Budget: O(n) time and O(1) space.
"""


def string_compression(chars: list[str]) -> int:
    """Compress `chars` in place, and return the compressed length k.

    Each maximal run of one character becomes that character, followed by the
    run's length unless it is 1. Each digit of a length is its own element.
    Afterward `chars[:k]` must hold the result. The rest is ignored.

    Constraints:
    - 1 <= len(chars) <= 2,000
    - chars[i] is an English letter, a digit or a symbol

    >>> chars = list("xxyzzzzzzzzzzzz")
    >>> k = string_compression(chars)
    >>> k, chars[:k]
    (6, ['x', '2', 'y', 'z', '1', '2'])
    """
    write = start = 0  # write <= start, since no encoding is longer than its run
    for end in range(1, len(chars) + 1):
        if end < len(chars) and chars[end] == chars[start]:
            continue
        run_length = end - start
        for char in chars[start] + (str(run_length) if run_length > 1 else ""):
            chars[write] = char
            write += 1
        start = end
    return write
