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
    raise NotImplementedError
