"""Remove the nth node from the end of a linked list.

Budget: O(length) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class ListNode:
    val: int = 0
    next: ListNode | None = None


def remove_nth_from_end(head: ListNode, n: int) -> ListNode | None:
    """Remove the nth node from the end, and return the head of the list.

    Constraints:
    - 1 <= n <= length <= 30, where n = 1 is the last node.
    - 0 <= node.val <= 100

    >>> remove_nth_from_end(ListNode(5, ListNode(6, ListNode(7))), 2)
    ListNode(val=5, next=ListNode(val=7, next=None))
    """
    dummy = ListNode(next=head)  # a dummy node gives the head a predecessor
    fast = slow = dummy
    gap = 0  # slow starts to advance once fast is n nodes ahead
    while fast.next and slow.next:
        fast = fast.next
        if gap < n:
            gap += 1
        else:
            slow = slow.next
    assert slow.next  # the nth node from the end
    slow.next = slow.next.next
    return dummy.next
