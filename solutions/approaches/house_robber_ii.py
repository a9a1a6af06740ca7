from functools import cache


def brute_force(nums: list[int]) -> int:
    """Recurse on robbing or skipping each house; robbing the first excludes the last."""

    def rob_range(start: int, stop: int) -> int:
        if start >= stop:
            return 0
        return max(nums[start] + rob_range(start + 2, stop), rob_range(start + 1, stop))

    return max(nums[0] + rob_range(2, len(nums) - 1), rob_range(1, len(nums)))


def top_down_memoization(nums: list[int]) -> int:
    """Memoize the recursion on the range of remaining houses."""

    @cache
    def rob_range(start: int, stop: int) -> int:
        if start >= stop:
            return 0
        return max(nums[start] + rob_range(start + 2, stop), rob_range(start + 1, stop))

    return max(nums[0] + rob_range(2, len(nums) - 1), rob_range(1, len(nums)))
