def hash_set(nums: list[int]) -> int:
    """Collect the distinct values in a hash set, and write them back in sorted order."""
    distinct = sorted(set(nums))
    nums[: len(distinct)] = distinct
    return len(distinct)
