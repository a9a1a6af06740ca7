"""Reverse a linked list in groups of k nodes.

Budget: O(n) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class ListNode:
    val: int = 0
    next: ListNode | None = None


def reverse_k_group(head: ListNode | None, k: int) -> ListNode | None:
    """Reverse each consecutive group of `k` nodes, and return the new head.

    A last group of fewer than `k` nodes keeps its order. Relink the nodes;
    do not change their values.

    Constraints:
    - The list has n nodes, and 1 <= k <= n <= 5,000.
    - 0 <= node.val <= 1,000

    >>> head = reverse_k_group(ListNode(7, ListNode(8, ListNode(9))), 2)
    >>> head.val, head.next.val, head.next.next.val
    (8, 7, 9)
    """
    raise NotImplementedError
