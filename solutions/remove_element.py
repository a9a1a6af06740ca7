"""Remove element.

Budget: O(n) time and O(1) space.
"""


def remove_element(nums: list[int], val: int) -> int:
    """Remove every `val` in place, and return the number k of other elements.

    Afterward `nums[:k]` must hold those elements, in any order. The rest of
    the list is ignored.

    Constraints:
    - 0 <= len(nums) <= 100
    - 0 <= nums[i] <= 50
    - 0 <= val <= 100

    >>> nums = [5, 1, 5, 8, 1]
    >>> k = remove_element(nums, 5)
    >>> k, nums[:k]
    (3, [1, 8, 1])
    """
    write = 0  # invariant: nums[:write] holds the elements kept so far
    for num in nums:
        if num != val:
            nums[write] = num
            write += 1
    return write
