"""Squares of a sorted array.

Budget: O(n) time.
"""


def sorted_squares(nums: list[int]) -> list[int]:
    """Return the squares of the elements, in non-decreasing order.

    Constraints:
    - 1 <= len(nums) <= 10**4
    - -10**4 <= nums[i] <= 10**4
    - `nums` is sorted in non-decreasing order

    >>> sorted_squares([-5, -2, 1, 2, 6])
    [1, 4, 4, 25, 36]
    """
    squares = []  # in descending order: the largest remaining square is at one of the ends
    left, right = 0, len(nums) - 1
    while left <= right:
        if abs(nums[left]) > abs(nums[right]):
            squares.append(nums[left] ** 2)
            left += 1
        else:
            squares.append(nums[right] ** 2)
            right -= 1
    squares.reverse()
    return squares
