"""Copy a linked list with random pointers.

Budget: O(n) time.

Off limits: `copy.deepcopy`, `pickle`.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class Node:
    val: int = 0
    next: Node | None = None
    random: Node | None = None


def copy_random_list(head: Node | None) -> Node | None:
    """Return the head of a deep copy of the list.

    Each node's `random` is None or any node of the list. The copy must share
    no node with the original, which must be unchanged when you return.

    Constraints:
    - The list has 0 to 1,000 nodes, whose values may repeat.
    - -10,000 <= node.val <= 10,000

    >>> head = Node(4, Node(6))
    >>> head.next.random = head
    >>> copy = copy_random_list(head)
    >>> copy is head, copy.random, copy.next.random is copy
    (False, None, True)
    """
    raise NotImplementedError
