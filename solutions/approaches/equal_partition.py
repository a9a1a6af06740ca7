from functools import cache


def brute_force(nums: list[int]) -> bool:
    """Assign each element to either subset, and test whether the sums end up equal."""

    def can_balance(i: int, difference: int) -> bool:
        if i == len(nums):
            return difference == 0
        return can_balance(i + 1, difference + nums[i]) or can_balance(i + 1, difference - nums[i])

    return can_balance(0, 0)


def top_down_memoization(nums: list[int]) -> bool:
    """Search for a subset with half the total, memoizing on (index, remaining sum)."""

    @cache
    def has_subset_sum(i: int, remaining: int) -> bool:
        if remaining <= 0 or i == len(nums):
            return remaining == 0
        return has_subset_sum(i + 1, remaining - nums[i]) or has_subset_sum(i + 1, remaining)

    return sum(nums) % 2 == 0 and has_subset_sum(0, sum(nums) // 2)
