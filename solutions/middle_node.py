"""Middle of a linked list.

Budget: O(n) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class ListNode:
    val: int = 0
    next: ListNode | None = None


def middle_node(head: ListNode) -> ListNode:
    """Return the middle node, or the second of two middle nodes.

    Constraints:
    - The list has 1 to 100 nodes.
    - 1 <= node.val <= 100

    >>> middle_node(ListNode(9, ListNode(4, ListNode(6)))).val
    4
    >>> middle_node(ListNode(9, ListNode(5))).val
    5
    """
    slow = head
    fast: ListNode | None = head
    while slow.next and fast and fast.next:
        slow, fast = slow.next, fast.next.next
    return slow
