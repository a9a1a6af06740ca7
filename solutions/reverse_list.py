"""Reverse a linked list.

Budget: O(n) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class ListNode:
    val: int = 0
    next: ListNode | None = None


def reverse_list(head: ListNode | None) -> ListNode | None:
    """Reverse the list, and return its new head.

    Constraints:
    - The list has 0 to 5,000 nodes.
    - -5,000 <= node.val <= 5,000

    >>> reverse_list(ListNode(4, ListNode(7)))
    ListNode(val=7, next=ListNode(val=4, next=None))
    """
    prev = None
    while head:
        next_node = head.next  # save it before it is overwritten
        head.next = prev
        prev, head = head, next_node
    return prev
