"""Decode string.

Budget: O(n) time for an output of length n, treating len(s) as a constant.
"""


def decode_string(s: str) -> str:
    """Expand `s`, in which k[text] stands for `text` repeated k times.

    The text is not empty, and may contain further repetitions.

    Constraints:
    - 1 <= len(s) <= 30
    - `s` is well formed, and consists of counts, brackets and lowercase
      English letters
    - 1 <= k <= 300, with no leading zero
    - the output has at most 10**5 characters

    >>> decode_string("x2[a3[b]]y")
    'xabbbabbby'
    """
    raise NotImplementedError
