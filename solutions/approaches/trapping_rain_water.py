from itertools import accumulate


def brute_force(heights: list[int]) -> int:
    """For each index, scan both directions for the maximum heights."""
    water = 0
    for i, height in enumerate(heights):
        left_max = max(heights[j] for j in range(i + 1))
        right_max = max(heights[j] for j in range(i, len(heights)))
        water += min(left_max, right_max) - height
    return water


def prefix_and_suffix_maxima(heights: list[int]) -> int:
    """Precompute the prefix and suffix maxima; the water level is the smaller one."""
    left_max = list(accumulate(heights, max))
    right_max = list(accumulate(reversed(heights), max))[::-1]
    return sum(map(min, left_max, right_max)) - sum(heights)


def monotonic_stack(heights: list[int]) -> int:
    """Keep a stack of decreasing heights, and add one horizontal layer per pop."""
    water = 0
    stack: list[int] = []
    for right, height in enumerate(heights):
        while stack and heights[stack[-1]] < height:
            bottom = heights[stack.pop()]
            if stack:
                left = stack[-1]
                water += (min(heights[left], height) - bottom) * (right - left - 1)
        stack.append(right)
    return water
