from collections import Counter


def brute_force(nums: list[int]) -> list[list[int]]:
    """Generate every subset, and scan the result for a duplicate before appending it."""
    result: list[list[int]] = []
    for mask in range(2 ** len(nums)):
        subset = sorted(num for i, num in enumerate(nums) if mask >> i & 1)
        if subset not in result:
            result.append(subset)
    return result


def count_per_value(nums: list[int]) -> list[list[int]]:
    """For each distinct value, append every subset so far, extended by 1 to all of its copies."""
    result: list[list[int]] = [[]]
    for num, count in Counter(nums).items():
        for i in range(len(result)):
            result += [result[i] + [num] * copies for copies in range(1, count + 1)]
    return result
