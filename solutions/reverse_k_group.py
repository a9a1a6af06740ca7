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
    dummy = group_prev = ListNode(next=head)
    while (first := group_prev.next) and (last := _get_kth_node(first, k)):
        _reverse_until(first, last.next)
        group_prev.next = last
        group_prev = first  # now the group's tail
    return dummy.next


def _get_kth_node(node: ListNode | None, k: int) -> ListNode | None:
    while node and k > 1:
        node, k = node.next, k - 1
    return node


def _reverse_until(node: ListNode | None, stop: ListNode | None) -> None:
    prev = stop  # so that the new tail links to the rest of the list
    while node and node is not stop:
        next_node = node.next
        node.next = prev
        prev, node = node, next_node
