"""The number that fills more than half of a list.

Budget: O(n) time.
"""


def majority_element(nums: list[int]) -> int:
    """Return the number that appears more than len(nums) / 2 times.

    There is always one. There are 1 to 50,000 numbers, each from -10**9 to
    10**9.

    >>> majority_element([6, 2, 6, 6, 9])
    6
    """
    # Cancel pairs of different numbers: the majority has too many to run out.
    candidate = lead = 0
    for number in nums:
        if lead == 0:
            candidate = number
        lead += 1 if number == candidate else -1
    return candidate
