"""The longest common substring (最长公共子串).

A substring is contiguous: "ana" is a substring of "banana", and "bnn" is not.
The strings may be empty or contain any characters, and case matters.

Budget: O(n·m) time and O(n + m) space, for strings of lengths n and m.

Off limits: `difflib`.
"""


def longest_common_substring(a: str, b: str) -> str:
    """Return any longest string that is a substring of both `a` and `b`.

    >>> longest_common_substring("bandana", "cabana") in ("ban", "ana")
    True
    >>> longest_common_substring("interview", "printer")
    'inter'
    >>> longest_common_substring("abc", "xyz")
    ''
    """
    raise NotImplementedError
