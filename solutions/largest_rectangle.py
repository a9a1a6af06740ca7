"""Largest rectangle in a histogram.

Budget: O(n) time.
"""


def largest_rectangle(heights: list[int]) -> int:
    """Return the area of the largest rectangle within the histogram.

    The bars are adjacent, and each has width 1.

    Constraints:
    - 1 <= len(heights) <= 10**5
    - 0 <= heights[i] <= 10**4

    >>> largest_rectangle([1, 4, 6, 3, 2])  # 3 high, across the 4, 6 and 3
    9
    """
    max_area = 0
    stack: list[tuple[int, int]] = []  # monotonic stack of (start, height), by height
    for i, current_height in enumerate([*heights, 0]):  # the sentinel 0 flushes the stack
        start = i
        while stack and stack[-1][1] >= current_height:
            start, height = stack.pop()
            max_area = max(max_area, height * (i - start))
        stack.append((start, current_height))  # extends left over the popped bars
    return max_area
