from functools import cache


def brute_force(s: str, word_dict: list[str]) -> bool:
    """Try each word that is a prefix of `s`, and recurse on the remaining suffix."""
    if not s:
        return True
    return any(s.startswith(word) and brute_force(s[len(word) :], word_dict) for word in word_dict)


def top_down_memoization(s: str, word_dict: list[str]) -> bool:
    """Try every end index for the next word, memoizing the result for each start index."""
    words = set(word_dict)

    @cache
    def can_segment(start: int) -> bool:
        if start == len(s):
            return True
        ends = range(start + 1, len(s) + 1)
        return any(s[start:end] in words and can_segment(end) for end in ends)

    return can_segment(0)
