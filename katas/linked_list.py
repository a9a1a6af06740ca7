"""Three classic problems on a singly linked list (链表).

A list is its head `Node`, or None if it is empty. `reverse` and `merge` work
in place: they relink the given nodes and do not change any node's value.

Budget: O(n) time for n nodes, and O(1) space, including the call stack.
"""

from dataclasses import dataclass
from typing import Any


@dataclass(eq=False, repr=False, slots=True)
class Node:
    """A list node. A node is equal only to itself."""

    value: Any
    next: Node | None = None


def reverse(head: Node | None) -> Node | None:
    """Reverse a list, and return its new head.

    >>> head = reverse(Node(1, Node(2, Node(3))))
    >>> head.value, head.next.value, head.next.next.value, head.next.next.next
    (3, 2, 1, None)
    """
    raise NotImplementedError


def merge(first: Node | None, second: Node | None) -> Node | None:
    """Merge two sorted lists into one sorted list, and return its head.

    Values are comparable, but need not be numbers. The merge is stable:
    equal values keep their order, with those of `first` in front.

    >>> head = merge(Node(1, Node(3)), Node(2))
    >>> head.value, head.next.value, head.next.next.value, head.next.next.next
    (1, 2, 3, None)
    """
    raise NotImplementedError


def cycle_start(head: Node | None) -> Node | None:
    """Return the node where the cycle begins, or None if there is no cycle.

    Values may repeat. Do not modify the list.

    >>> head = Node(1, Node(2, Node(3)))
    >>> cycle_start(head) is None
    True
    >>> head.next.next.next = head.next
    >>> cycle_start(head) is head.next
    True
    """
    raise NotImplementedError
