"""Trapping rain water.

Budget: O(n) time.
"""


def trapping_rain_water(heights: list[int]) -> int:
    """Return the units of water that an elevation map traps after rain.

    Each bar has width 1, and water drains off both ends.

        #
        # ~ ~ ~ #
        # ~ # ~ #
        # # # ~ #

    Constraints:
    - 1 <= len(heights) <= 20,000
    - 0 <= heights[i] <= 10**5

    >>> trapping_rain_water([4, 1, 2, 0, 3])
    6
    """
    raise NotImplementedError
