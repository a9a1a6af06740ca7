def brute_force(nums: list[int]) -> list[list[int]]:
    """Check every triplet of indices, and deduplicate with a hash set."""
    triplets = set()
    for i in range(len(nums)):
        for j in range(i + 1, len(nums)):
            for k in range(j + 1, len(nums)):
                if nums[i] + nums[j] + nums[k] == 0:
                    triplets.add(tuple(sorted([nums[i], nums[j], nums[k]])))
    return [list(triplet) for triplet in triplets]


def hash_set(nums: list[int]) -> list[list[int]]:
    """Fix one element, and solve two sum on the later elements with a hash set."""
    triplets = set()
    for i, first in enumerate(nums):
        seen: set[int] = set()
        for last in nums[i + 1 :]:
            complement = -first - last
            if complement in seen:
                triplets.add(tuple(sorted([first, complement, last])))
            seen.add(last)
    return [list(triplet) for triplet in triplets]
