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
    stack: list[tuple[list[str], int]] = []  # the parts and the count before each open bracket
    parts: list[str] = []
    count = 0
    for char in s:
        if char.isdigit():
            count = 10 * count + int(char)
        elif char == "[":
            stack.append((parts, count))
            parts, count = [], 0
        elif char == "]":
            text = "".join(parts)
            parts, repeat_count = stack.pop()
            parts.append(text * repeat_count)
        else:
            parts.append(char)
    return "".join(parts)
