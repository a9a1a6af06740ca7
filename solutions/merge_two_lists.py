"""Merge two sorted linked lists.

Budget: O(n + m) time, for lists of n and m nodes.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class ListNode:
    val: int = 0
    next: ListNode | None = None


def merge_two_lists(
    list1: ListNode | None,
    list2: ListNode | None,
) -> ListNode | None:
    """Merge the lists into one sorted list, and return its head.

    Constraints:
    - Each list has 0 to 50 nodes, in non-decreasing order.
    - -100 <= node.val <= 100

    >>> head = merge_two_lists(ListNode(2, ListNode(8)), ListNode(5))
    >>> head.val, head.next.val, head.next.next.val
    (2, 5, 8)
    """
    dummy = tail = ListNode()  # a dummy node avoids a special case for the head
    while list1 and list2:
        if list1.val <= list2.val:
            tail.next, list1 = list1, list1.next
        else:
            tail.next, list2 = list2, list2.next
        tail = tail.next
    tail.next = list1 or list2
    return dummy.next
