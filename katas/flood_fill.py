"""The paint bucket of a drawing program.

Budget: O(rows·cols) time.
"""


def flood_fill(image: list[list[int]], sr: int, sc: int, color: int) -> list[list[int]]:
    """Paint the patch round `image[sr][sc]` with `color`; return the image.

    The patch is every pixel that can be reached from there by steps up,
    down, left and right over pixels of the same colour. The image has 1 to
    50 rows and columns, and colours run from 0 to 65,535.

    >>> flood_fill([[4, 4, 0], [0, 4, 0], [4, 0, 4]], 0, 1, 7)
    [[7, 7, 0], [0, 7, 0], [4, 0, 4]]
    """
    raise NotImplementedError
