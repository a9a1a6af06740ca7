"""Top k frequent elements.

Budget: O(n) time.
"""

from collections import Counter


def top_k_frequent(nums: list[int], k: int) -> list[int]:
    """Return the `k` most frequent values in `nums`, in any order.

    Constraints:
    - 1 <= len(nums) <= 10**5
    - -10**4 <= nums[i] <= 10**4
    - 1 <= k <= the number of distinct values
    - the answer is unique

    >>> top_k_frequent([7, 4, 7, 9, 4, 7], 2)
    [7, 4]
    """
    # Bucket sort: a count is at most n, so it can serve as an array index.
    buckets: list[list[int]] = [[] for _ in range(len(nums) + 1)]
    for num, count in Counter(nums).items():
        buckets[count].append(num)
    ranked = [num for bucket in reversed(buckets) for num in bucket]
    return ranked[:k]
