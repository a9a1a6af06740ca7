class SortOnAdd:
    """Keep every value, and sort them after each addition."""

    def __init__(self, k: int, nums: list[int]) -> None:
        self.k = k
        self.nums = list(nums)

    def add(self, val: int) -> int:
        self.nums.append(val)
        self.nums.sort()
        return self.nums[-self.k]
