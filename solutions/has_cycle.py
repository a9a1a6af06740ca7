"""Linked list cycle.

Budget: O(n) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class ListNode:
    val: int = 0
    next: ListNode | None = None


def has_cycle(head: ListNode | None) -> bool:
    """Return whether following `next` ever revisits a node.

    Constraints:
    - The list has 0 to 10,000 nodes.
    - -100,000 <= node.val <= 100,000

    >>> head = ListNode(3, ListNode(8, ListNode(3)))
    >>> has_cycle(head)
    False
    >>> head.next.next.next = head.next
    >>> has_cycle(head)
    True
    """
    slow = fast = head
    while slow and fast and fast.next:
        # Floyd's algorithm: in a cycle the gap shrinks by 1 per iteration, so the pointers meet.
        slow, fast = slow.next, fast.next.next
        if slow is fast:
            return True
    return False
