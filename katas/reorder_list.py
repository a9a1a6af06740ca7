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
    raise NotImplementedError
