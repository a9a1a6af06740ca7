"""Top k frequent elements.

Budget: O(n) time.
"""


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
    raise NotImplementedError
