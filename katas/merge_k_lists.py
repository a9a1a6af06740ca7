"""Merge k sorted linked lists.

Budget: O(n log k) time, for k lists with n nodes in total.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class ListNode:
    val: int = 0
    next: ListNode | None = None


def merge_k_lists(lists: list[ListNode | None]) -> ListNode | None:
    """Merge the lists into one sorted list, and return its head.

    Constraints:
    - 0 <= k <= 10,000 and 0 <= n <= 10,000
    - Each list has 0 to 500 nodes, in non-decreasing order.
    - -10,000 <= node.val <= 10,000

    >>> head = merge_k_lists([ListNode(2, ListNode(9)), None, ListNode(4)])
    >>> head.val, head.next.val, head.next.next.val
    (2, 4, 9)
    """
    raise NotImplementedError
