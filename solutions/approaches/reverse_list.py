from solutions.reverse_list import ListNode


def naive_recursion(head: ListNode | None) -> ListNode | None:
    """Reverse the rest recursively, then traverse it to append the head."""
    if not head or not head.next:
        return head
    new_head = tail = naive_recursion(head.next)
    assert tail
    while tail.next:
        tail = tail.next
    tail.next, head.next = head, None
    return new_head


def explicit_stack(head: ListNode | None) -> ListNode | None:
    """Push every node onto a stack, and relink the nodes as they are popped."""
    stack = []
    while head:
        stack.append(head)
        head = head.next
    dummy = tail = ListNode()
    while stack:
        tail.next = stack.pop()
        tail = tail.next
    tail.next = None
    return dummy.next


def linear_recursion(head: ListNode | None) -> ListNode | None:
    """Reverse the rest recursively; `head.next` is then its tail, so appending is O(1)."""
    if not head or not head.next:
        return head
    new_head = linear_recursion(head.next)
    head.next.next = head
    head.next = None
    return new_head
