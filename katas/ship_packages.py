"""Capacity to ship packages within a deadline.

Budget: O(n log S) time, for n packages with a total weight of S.
"""


def ship_packages(weights: list[int], days: int) -> int:
    """Return the minimum capacity that ships every package within `days` days.

    The ship makes one trip a day, with a total weight of at most its capacity.
    Packages are shipped in the given order, and cannot be split.

    Constraints:
    - 1 <= days <= len(weights) <= 50,000
    - 1 <= weights[i] <= 500

    >>> ship_packages([4, 3, 6, 2, 5], 3)  # [4, 3], [6], [2, 5]
    7
    """
    raise NotImplementedError
