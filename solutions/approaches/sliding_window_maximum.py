from heapq import heappop_max, heappush_max


def brute_force(nums: list[int], k: int) -> list[int]:
    """Scan each window for its maximum."""
    starts = range(len(nums) - k + 1)
    return [max(nums[i] for i in range(start, start + k)) for start in starts]


def max_heap(nums: list[int], k: int) -> list[int]:
    """Keep a max-heap with lazy deletion: pop the top while it is outside the window."""
    maximums = []
    heap: list[tuple[int, int]] = []
    for right, num in enumerate(nums):
        heappush_max(heap, (num, right))
        while heap[0][1] <= right - k:
            heappop_max(heap)
        if right >= k - 1:
            maximums.append(heap[0][0])
    return maximums
