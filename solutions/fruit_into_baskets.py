"""Fruit into baskets.

Budget: O(n) time.
"""

from collections import Counter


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
    counts: Counter[int] = Counter()
    longest = left = 0
    for right, fruit in enumerate(fruits):
        counts[fruit] += 1
        while len(counts) > 2:  # shrink the window to two distinct values
            counts[fruits[left]] -= 1
            if counts[fruits[left]] == 0:
                del counts[fruits[left]]
            left += 1
        longest = max(longest, right - left + 1)
    return longest
