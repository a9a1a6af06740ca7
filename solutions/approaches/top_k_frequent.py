from collections import Counter
from heapq import heappop, heappush
from random import choice


def brute_force(nums: list[int], k: int) -> list[int]:
    """Count the frequencies, then find and remove the maximum k times."""
    counts = Counter(nums)
    top = []
    for _ in range(k):
        top.append(max(counts, key=lambda num: counts[num]))
        del counts[top[-1]]
    return top


def sort_by_frequency(nums: list[int], k: int) -> list[int]:
    """Sort the distinct values by descending frequency, and take the first k."""
    counts = Counter(nums)
    return sorted(counts, key=lambda num: counts[num], reverse=True)[:k]


def min_heap(nums: list[int], k: int) -> list[int]:
    """Keep a min-heap of size k, ordered by frequency: O(n log k)."""
    heap: list[tuple[int, int]] = []
    for num, count in Counter(nums).items():
        heappush(heap, (count, num))
        if len(heap) > k:
            heappop(heap)
    return [num for _, num in heap]


def quickselect(nums: list[int], k: int) -> list[int]:
    """Partition around a random frequency, and continue on one side: O(n) on average."""
    counts = Counter(nums)
    candidates = list(counts)
    top: list[int] = []
    while len(top) < k:
        pivot = counts[choice(candidates)]
        greater = [num for num in candidates if counts[num] > pivot]
        if len(top) + len(greater) >= k:
            candidates = greater
        else:
            top += greater + [num for num in candidates if counts[num] == pivot]
            candidates = [num for num in candidates if counts[num] < pivot]
    return top[:k]
