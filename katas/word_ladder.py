"""Word ladder.

Budget: O(n·k²) time, for n words of k letters.
"""


def word_ladder(begin_word: str, end_word: str, word_list: list[str]) -> int:
    """Return the number of words in the shortest ladder, or 0 if none.

    A ladder is a sequence from `begin_word` to `end_word`, inclusive. Each
    word after the first is in `word_list`, and differs from the previous word
    in exactly one position.

    Constraints:
    - `word_list` has 1 to 5,000 distinct words.
    - All words have the same length: 1 to 10 lowercase English letters.
    - begin_word != end_word

    >>> word_ladder("cat", "pig", ["pit", "cot", "pat", "pig"])
    4
    """
    raise NotImplementedError
