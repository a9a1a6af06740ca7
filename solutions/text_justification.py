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
    lines = []
    line: list[str] = []
    letter_count = 0
    for word in words:
        if letter_count + len(line) + len(word) > max_width:  # len(line) is the number of gaps
            lines.append(_justify_line(line, max_width - letter_count))
            line, letter_count = [], 0
        line.append(word)
        letter_count += len(word)
    lines.append(" ".join(line).ljust(max_width))
    return lines


def _justify_line(line: list[str], space_count: int) -> str:
    if len(line) == 1:
        return line[0] + " " * space_count
    gap_width, wider_count = divmod(space_count, len(line) - 1)
    padded = [word + " " * (gap_width + (i < wider_count)) for i, word in enumerate(line[:-1])]
    return "".join(padded) + line[-1]
