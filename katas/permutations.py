"""Every ordering of a list.

Budget: O(n·n!) time.
"""


def permutations(nums: list[int]) -> list[list[int]]:
    """Return every ordering of the numbers once, in any order.

    There are 1 to 6 distinct numbers, from -10 to 10.

    >>> sorted(permutations([7, 4]))
    [[4, 7], [7, 4]]
    """
    raise NotImplementedError
