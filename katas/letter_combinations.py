"""Letter combinations of a phone number.

    2 abc   3 def   4 ghi   5 jkl   6 mno   7 pqrs   8 tuv   9 wxyz

Budget: O(n·4^n) time.
"""


def letter_combinations(digits: str) -> list[str]:
    """Return every string that `digits` can represent, in any order.

    Constraints:
    - 1 <= len(digits) <= 4
    - Each digit is from 2 to 9.

    >>> sorted(letter_combinations("84"))
    ['tg', 'th', 'ti', 'ug', 'uh', 'ui', 'vg', 'vh', 'vi']
    """
    raise NotImplementedError
