"""Letter combinations of a phone number.

    2 abc   3 def   4 ghi   5 jkl   6 mno   7 pqrs   8 tuv   9 wxyz

Budget: O(n·4^n) time.
"""

_KEYPAD = dict(zip("23456789", ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"]))


def letter_combinations(digits: str) -> list[str]:
    """Return every string that `digits` can represent, in any order.

    Constraints:
    - 1 <= len(digits) <= 4
    - Each digit is from 2 to 9.

    >>> sorted(letter_combinations("84"))
    ['tg', 'th', 'ti', 'ug', 'uh', 'ui', 'vg', 'vh', 'vi']
    """
    result: list[str] = []

    def backtrack(prefix: str) -> None:
        if len(prefix) == len(digits):
            result.append(prefix)
            return
        for letter in _KEYPAD[digits[len(prefix)]]:
            backtrack(prefix + letter)  # strings are immutable: nothing to undo

    backtrack("")
    return result
