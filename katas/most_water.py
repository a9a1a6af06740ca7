"""Container with most water.

Budget: O(n) time.
"""


def most_water(heights: list[int]) -> int:
    """Return the maximum area of water between any two vertical lines.

    Lines i < j form a container of area (j - i) * min(heights[i], heights[j]).

    Constraints:
    - 2 <= len(heights) <= 10**5
    - 0 <= heights[i] <= 10**4

    >>> most_water([2, 6, 1, 9, 5, 1])  # the 6 and the 5
    15
    """
    raise NotImplementedError
