"""Reorder a linked list.

Budget: O(n) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class ListNode:
    val: int = 0
    next: ListNode | None = None


def reorder_list(head: ListNode) -> None:
    """Reorder L0, L1, …, Ln in place to L0, Ln, L1, Ln-1, …

    Relink the nodes; do not change their values.

    Constraints:
    - The list has 1 to 50,000 nodes.
    - 1 <= node.val <= 1,000

    >>> head = ListNode(1, ListNode(2, ListNode(3, ListNode(4))))
    >>> reorder_list(head)  # 1, 4, 2, 3
    >>> head.next.val, head.next.next.val
    (4, 2)
    """
    first: ListNode | None = head
    second = _reverse_list(_split_at_middle(head))
    while first and second:
        next_first, next_second = first.next, second.next
        first.next, second.next = second, next_first
        first, second = next_first, next_second


def _split_at_middle(head: ListNode) -> ListNode | None:
    """Detach and return the second half, which is no longer than the first."""
    slow, fast = head, head.next
    while slow.next and fast and fast.next:
        slow, fast = slow.next, fast.next.next
    second_half, slow.next = slow.next, None
    return second_half


def _reverse_list(head: ListNode | None) -> ListNode | None:
    prev = None
    while head:
        next_node = head.next
        head.next = prev
        prev, head = head, next_node
    return prev
