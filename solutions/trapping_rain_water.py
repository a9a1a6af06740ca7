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
    water = left_max = right_max = 0
    left, right = 0, len(heights) - 1
    while left < right:
        left_max = max(left_max, heights[left])
        right_max = max(right_max, heights[right])
        # The smaller maximum is the water level on its side, whatever lies between.
        if left_max < right_max:
            water += left_max - heights[left]
            left += 1
        else:
            water += right_max - heights[right]
            right -= 1
    return water
