from solutions.remove_nth_from_end import ListNode


def brute_force(head: ListNode, n: int) -> ListNode | None:
    """At each node, count the nodes from there to the tail."""
    dummy = prev = ListNode(next=head)
    while prev.next:
        if _get_length(prev.next) == n:
            prev.next = prev.next.next
            break
        prev = prev.next
    return dummy.next


def two_passes(head: ListNode, n: int) -> ListNode | None:
    """Compute the length, then advance to the predecessor of the target."""
    dummy = prev = ListNode(next=head)
    for _ in range(_get_length(head) - n):
        assert prev.next
        prev = prev.next
    assert prev.next
    prev.next = prev.next.next
    return dummy.next


def _get_length(node: ListNode | None) -> int:
    length = 0
    while node:
        length += 1
        node = node.next
    return length
