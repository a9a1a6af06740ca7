def brute_force(heights: list[int]) -> int:
    """Compute the area for every pair of lines."""
    max_area = 0
    for left in range(len(heights)):
        for right in range(left + 1, len(heights)):
            max_area = max(max_area, (right - left) * min(heights[left], heights[right]))
    return max_area
