from solutions.merge_two_lists import ListNode


def repeated_insertion(list1: ListNode | None, list2: ListNode | None) -> ListNode | None:
    """Insert each value of `list2` into `list1`, searching from the head every time."""
    dummy = ListNode(next=list1)
    while list2:
        prev = dummy
        while prev.next and prev.next.val <= list2.val:
            prev = prev.next
        prev.next = ListNode(list2.val, prev.next)
        list2 = list2.next
    return dummy.next


def recursive_merge(list1: ListNode | None, list2: ListNode | None) -> ListNode | None:
    """Take the smaller head, and merge the remaining nodes recursively."""
    if not list1 or not list2:
        return list1 or list2
    if list2.val < list1.val:
        list1, list2 = list2, list1
    list1.next = recursive_merge(list1.next, list2)
    return list1
