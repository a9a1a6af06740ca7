"""Remove a node, counting from the end.

Budget: O(length) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class ListNode:
    val: int = 0
    next: ListNode | None = None


def remove_nth_from_end(head: ListNode, n: int) -> ListNode | None:
    """Remove the nth node from the end, and return the list's head.

    The last node is number 1, and n is at most the length. There are 1 to
    30 nodes, with values from 0 to 100.

    >>> remove_nth_from_end(ListNode(5, ListNode(6, ListNode(7))), 2)
    ListNode(val=5, next=ListNode(val=7, next=None))
    """
    raise NotImplementedError
