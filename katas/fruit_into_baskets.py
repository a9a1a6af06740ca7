"""Fruit into baskets.

Budget: O(n) time.
"""


def fruit_into_baskets(fruits: list[int]) -> int:
    """Return the maximum number of fruits that you can collect.

    Tree i of a row bears fruit of type fruits[i]. Start at any tree, and take
    one fruit from each consecutive tree. You have two baskets, and each holds
    any number of fruits of a single type, so you must stop at a third type.

    Constraints:
    - 1 <= len(fruits) <= 10**5
    - 0 <= fruits[i] < len(fruits)

    >>> fruit_into_baskets([4, 0, 3, 0, 0, 5])  # [0, 3, 0, 0]
    4
    """
    raise NotImplementedError
