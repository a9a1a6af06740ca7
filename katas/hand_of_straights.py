"""Hand of straights.

Budget: O(n log n) time, for n cards.
"""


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
    raise NotImplementedError
