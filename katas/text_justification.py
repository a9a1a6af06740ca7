"""Text justification.

Budget: O(n) time, for n words.
"""


def text_justification(words: list[str], max_width: int) -> list[str]:
    """Lay out `words` in lines of exactly `max_width` characters.

    Each line takes as many words as fit with one space between them. Its
    spaces are then spread evenly over the gaps; if they do not divide evenly,
    the leftmost gaps get one more. The last line, and any line with one word,
    is left-justified instead: single spaces, then padding on the right.

    Constraints:
    - 1 <= len(words) <= 300
    - a word has 1 to 20 English letters or symbols, and no spaces
    - len(words[i]) <= max_width <= 100

    >>> text_justification(["we", "go", "to", "interviews", "to", "win"], 11)
    ['we   go  to', 'interviews ', 'to win     ']
    """
    raise NotImplementedError
