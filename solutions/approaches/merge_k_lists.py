from solutions.merge_k_lists import ListNode


def linear_scan_of_heads(lists: list[ListNode | None]) -> ListNode | None:
    """For each output node, scan all k heads for the minimum."""
    heads = [head for head in lists if head]
    dummy = tail = ListNode()
    while heads:
        smallest = min(heads, key=lambda head: head.val)
        heads.remove(smallest)
        if smallest.next:
            heads.append(smallest.next)
        tail.next = smallest
        tail = smallest
    return dummy.next


def collect_and_sort(lists: list[ListNode | None]) -> ListNode | None:
    """Collect all the values, sort them, and build a new list."""
    values = []
    for node in lists:
        while node:
            values.append(node.val)
            node = node.next
    head = None
    for value in sorted(values, reverse=True):
        head = ListNode(value, head)
    return head


def divide_and_conquer(lists: list[ListNode | None]) -> ListNode | None:
    """Merge the lists in pairs, which halves their number in each round."""
    while len(lists) > 1:
        lists = [_merge_two_lists(*lists[i : i + 2]) for i in range(0, len(lists), 2)]
    return lists[0] if lists else None


def _merge_two_lists(first: ListNode | None, second: ListNode | None = None) -> ListNode | None:
    dummy = tail = ListNode()
    while first and second:
        if second.val < first.val:
            first, second = second, first
        tail.next = first
        tail, first = first, first.next
    tail.next = first or second
    return dummy.next
