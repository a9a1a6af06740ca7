"""Last stone weight.

Budget: O(n log n) time.
"""

import heapq


def last_stone_weight(stones: list[int]) -> int:
    """Return the weight of the last stone, or 0 if none remains.

    While there are at least two stones, remove the two heaviest. If their
    weights differ, add a stone that weighs the difference.

    Constraints:
    - 1 <= len(stones) <= 30
    - 1 <= stones[i] <= 1,000

    >>> last_stone_weight([3, 9, 4])  # 9 and 4 leave 5; 5 and 3 leave 2
    2
    """
    max_heap = stones.copy()
    heapq.heapify_max(max_heap)
    while len(max_heap) > 1:
        heaviest, second = heapq.heappop_max(max_heap), heapq.heappop_max(max_heap)
        if heaviest != second:
            heapq.heappush_max(max_heap, heaviest - second)
    return max_heap[0] if max_heap else 0
