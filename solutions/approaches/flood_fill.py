def repeated_scan(image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
    """Rescan the whole image for pixels adjacent to the region, until there are none."""
    region: set[tuple[int, int]] = set()
    frontier = {(sr, sc)}
    while frontier:
        region |= frontier
        frontier = {
            (r, c)
            for r, row in enumerate(image)
            for c, pixel in enumerate(row)
            if pixel == image[sr][sc] and (r, c) not in region
            if region & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        }
    for r, c in region:
        image[r][c] = color
    return image


def recursive_dfs(image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
    """Fill a pixel, which marks it visited, and recurse into its four neighbors."""
    old_color = image[sr][sc]

    def dfs(row: int, col: int) -> None:
        if 0 <= row < len(image) and 0 <= col < len(image[0]) and image[row][col] == old_color:
            image[row][col] = color
            for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
                dfs(r, c)

    if old_color != color:
        dfs(sr, sc)
    return image
