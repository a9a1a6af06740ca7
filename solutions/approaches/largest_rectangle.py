def brute_force(heights: list[int]) -> int:
    """From each bar, expand left and right until a shorter bar is reached."""
    max_area = 0
    for i, height in enumerate(heights):
        left = right = i
        while left > 0 and heights[left - 1] >= height:
            left -= 1
        while right + 1 < len(heights) and heights[right + 1] >= height:
            right += 1
        max_area = max(max_area, height * (right - left + 1))
    return max_area


def nearest_smaller_boundaries(heights: list[int]) -> int:
    """Record each bar's left and right boundary with a monotonic stack, then compute areas."""
    left = [-1] * len(heights)
    right = [len(heights)] * len(heights)
    stack: list[int] = []
    for i, height in enumerate(heights):
        while stack and heights[stack[-1]] >= height:
            right[stack.pop()] = i
        if stack:
            left[i] = stack[-1]
        stack.append(i)
    return max(height * (right[i] - left[i] - 1) for i, height in enumerate(heights))
