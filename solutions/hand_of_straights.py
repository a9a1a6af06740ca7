"""Hand of straights.

Budget: O(n log n) time, for n cards.
"""

from collections import Counter


def hand_of_straights(hand: list[int], group_size: int) -> bool:
    """Return whether all the cards can be divided into straights.

    A straight is `group_size` cards with consecutive values.

    Constraints:
    - 1 <= group_size <= len(hand) <= 10,000
    - 0 <= hand[i] <= 10⁹

    >>> hand_of_straights([6, 4, 5, 7, 5, 6], 3)  # [4, 5, 6] and [5, 6, 7]
    True
    >>> hand_of_straights([1, 2, 4, 6], 2)
    False
    """
    counts = Counter(hand)
    for start in sorted(hand):
        if counts[start]:  # greedy: the smallest remaining card must start a straight
            for card in range(start, start + group_size):
                if counts[card] == 0:
                    return False
                counts[card] -= 1
    return True
