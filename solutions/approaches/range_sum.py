class BruteForceNumArray:
    """Store the array, and add up the range for each query."""

    def __init__(self, nums: list[int]) -> None:
        self._nums = list(nums)

    def sum_range(self, left: int, right: int) -> int:
        return sum(self._nums[i] for i in range(left, right + 1))
