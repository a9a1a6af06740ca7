"""Three classics on a singly linked list (链表).

A list is its first `Node`, or None if it is empty. `reverse` and `merge`
relink the very nodes that they are given, and change no node's value.

Budget: O(n) time for n nodes, and O(1) space, the call stack included.
"""

from dataclasses import dataclass
from typing import Any


@dataclass(eq=False, repr=False, slots=True)
class Node:
    """One link of a list. A node is equal only to itself."""

    value: Any
    next: Node | None = None


def reverse(head: Node | None) -> Node | None:
    """Reverse a list, and return its new head.

    >>> head = reverse(Node(1, Node(2, Node(3))))
    >>> head.value, head.next.value, head.next.next.value, head.next.next.next
    (3, 2, 1, None)
    """
    done = None
    while head:
        rest = head.next
        head.next = done
        done, head = head, rest
    return done


def merge(first: Node | None, second: Node | None) -> Node | None:
    """Merge two ascending lists into one, and return its head.

    Values can be compared, but need not be numbers. Equal values keep their
    order, those of `first` in front.

    >>> head = merge(Node(1, Node(3)), Node(2))
    >>> head.value, head.next.value, head.next.next.value, head.next.next.next
    (1, 2, 3, None)
    """
    tail = before_head = Node(None)  # so that the head is no special case
    while first and second:
        if second.value < first.value:
            tail.next, second = second, second.next
        else:
            tail.next, first = first, first.next
        tail = tail.next
    tail.next = first or second
    return before_head.next


def cycle_start(head: Node | None) -> Node | None:
    """Return the first node that a walk from `head` reaches twice.

    Return None if the walk ends. Values may repeat. Leave the list as it was.

    >>> head = Node(1, Node(2, Node(3)))
    >>> cycle_start(head) is None
    True
    >>> head.next.next.next = head.next
    >>> cycle_start(head) is head.next
    True
    """
    slow = fast = head
    while slow and fast and fast.next:
        slow, fast = slow.next, fast.next.next
        if slow is fast:
            # `slow` has walked a whole number of laps. So a walker who sets out from the head
            # now stays that many laps behind, and meets it on first entering the cycle.
            while head and slow and head is not slow:
                head, slow = head.next, slow.next
            return head
    return None
