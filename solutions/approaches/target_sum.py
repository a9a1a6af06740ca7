from functools import cache


def brute_force(nums: list[int], target: int) -> int:
    """Recurse on both signs of each number."""

    def count_ways(i: int, total: int) -> int:
        if i == len(nums):
            return int(total == target)
        return count_ways(i + 1, total + nums[i]) + count_ways(i + 1, total - nums[i])

    return count_ways(0, 0)


def top_down_memoization(nums: list[int], target: int) -> int:
    """Memoize the recursion on the index and the running sum."""

    @cache
    def count_ways(i: int, total: int) -> int:
        if i == len(nums):
            return int(total == target)
        return count_ways(i + 1, total + nums[i]) + count_ways(i + 1, total - nums[i])

    return count_ways(0, 0)
