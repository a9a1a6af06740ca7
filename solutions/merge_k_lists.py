"""Merge many sorted linked lists.

Budget: O(n log k) time, for k lists with n nodes in all.
"""

import heapq
from dataclasses import dataclass


@dataclass(eq=False)
class ListNode:
    val: int = 0
    next: ListNode | None = None


def merge_k_lists(lists: list[ListNode | None]) -> ListNode | None:
    """Join ascending lists into one, and return its head.

    There are 0 to 10,000 lists of 0 to 500 nodes, and at most 10,000 nodes
    in all. Values are from -10,000 to 10,000, and may repeat.

    >>> head = merge_k_lists([ListNode(2, ListNode(9)), None, ListNode(4)])
    >>> head.val, head.next.val, head.next.next.val
    (2, 4, 9)
    """
    # Nodes cannot be compared, so the list's index settles ties.
    heads = [(head.val, i, head) for i, head in enumerate(lists) if head]
    heapq.heapify(heads)
    dummy = tail = ListNode()
    while heads:
        _, i, node = heapq.heappop(heads)
        tail.next = node
        tail = node
        if node.next:
            heapq.heappush(heads, (node.next.val, i, node.next))
    return dummy.next
