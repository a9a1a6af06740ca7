"""The two walls that hold the most water.

Budget: O(n) time.
"""


def most_water(heights: list[int]) -> int:
    """Return the most water that any two of the walls can hold between them.

    Walls i and j hold their distance, j - i, times the lower of their two
    heights. There are 2 to 100,000 walls, each from 0 to 10,000 high.

    >>> most_water([2, 6, 1, 9, 5, 1])  # the 6 and the 5
    15
    """
    most = 0
    left, right = 0, len(heights) - 1
    while left < right:
        most = max(most, (right - left) * min(heights[left], heights[right]))
        # The lower wall can do no better: any other partner is nearer.
        if heights[left] < heights[right]:
            left += 1
        else:
            right -= 1
    return most
