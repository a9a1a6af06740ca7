"""All permutations of an array.

Budget: O(n·n!) time.
"""


def permutations(nums: list[int]) -> list[list[int]]:
    """Return every permutation of `nums` exactly once, in any order.

    Constraints:
    - 1 <= len(nums) <= 6
    - -10 <= nums[i] <= 10, and the values are distinct.

    >>> sorted(permutations([7, 4]))
    [[4, 7], [7, 4]]
    """
    result: list[list[int]] = []
    path: list[int] = []
    used = [False] * len(nums)

    def backtrack() -> None:
        if len(path) == len(nums):
            result.append(path.copy())
        for i, num in enumerate(nums):
            if not used[i]:
                used[i] = True
                path.append(num)
                backtrack()
                path.pop()
                used[i] = False

    backtrack()
    return result
