"""Flood fill.

Budget: O(rows·cols) time.
"""


def flood_fill(image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
    """Set the region of `image[sr][sc]` to `color`, and return the image.

    The region is every pixel reachable from the starting pixel by moving up,
    down, left or right through pixels of the same color.

    Constraints:
    - 1 <= rows, cols <= 50, and (sr, sc) is inside the image.
    - Every color is from 0 to 65,535.

    >>> flood_fill([[4, 4, 0], [0, 4, 0], [4, 0, 4]], 0, 1, 7)
    [[7, 7, 0], [0, 7, 0], [4, 0, 4]]
    """
    old_color = image[sr][sc]
    if old_color == color:
        return image  # filled pixels would look unvisited, so the DFS would not terminate
    image[sr][sc] = color
    stack = [(sr, sc)]
    while stack:
        row, col = stack.pop()
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < len(image) and 0 <= c < len(image[r]) and image[r][c] == old_color:
                image[r][c] = color
                stack.append((r, c))
    return image
