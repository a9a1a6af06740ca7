def brute_force(nums: list[int], target: int) -> list[list[int]]:
    """Check every quadruplet of indices, in sorted order so that duplicates are easy to skip."""
    nums, n = sorted(nums), len(nums)
    quadruplets: list[list[int]] = []
    for a in range(n):
        for b in range(a + 1, n):
            for c in range(b + 1, n):
                for d in range(c + 1, n):
                    if nums[a] + nums[b] + nums[c] + nums[d] == target:
                        # Each quadruplet first appears in lexicographic order.
                        quadruplet = [nums[a], nums[b], nums[c], nums[d]]
                        if not quadruplets or quadruplet > quadruplets[-1]:
                            quadruplets.append(quadruplet)
    return quadruplets
