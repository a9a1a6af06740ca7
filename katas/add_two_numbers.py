"""Add two numbers that are stored as linked lists.

Budget: O(m + n) time, for lists of m and n nodes.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class ListNode:
    val: int = 0
    next: ListNode | None = None


def add_two_numbers(l1: ListNode | None, l2: ListNode | None) -> ListNode | None:
    """Return the sum of `l1` and `l2`, in the same representation.

    Each node holds one decimal digit, the least significant first.

    Constraints:
    - Each list has 1 to 100 nodes, and 0 <= node.val <= 9.
    - No number has a leading zero, except 0 itself.

    >>> head = add_two_numbers(ListNode(8, ListNode(9)), ListNode(5))  # 98 + 5
    >>> head.val, head.next.val, head.next.next.val
    (3, 0, 1)
    """
    raise NotImplementedError
