"""Koko eating bananas.

Budget: O(n log m) time, for n piles of at most m bananas.
"""


def koko_eating_bananas(piles: list[int], h: int) -> int:
    """Return the minimum integer speed that finishes all piles in `h` hours.

    At speed k, Koko picks one pile each hour and eats k bananas from it. If
    fewer remain, she finishes that pile and waits for the next hour.

    Constraints:
    - 1 <= len(piles) <= 10,000
    - len(piles) <= h <= 10⁹
    - 1 <= piles[i] <= 10⁹

    >>> koko_eating_bananas([4, 9, 13], 6)  # 1 + 2 + 3 hours
    5
    """
    left, right = 1, max(piles)  # binary search on the answer
    while left < right:
        speed = (left + right) // 2
        hours = sum((pile + speed - 1) // speed for pile in piles)  # ceiling division
        if hours <= h:
            right = speed
        else:
            left = speed + 1
    return left
