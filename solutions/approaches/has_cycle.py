from solutions.has_cycle import ListNode


def brute_force(head: ListNode | None) -> bool:
    """Search for each node in a list of the nodes visited so far."""
    visited: list[ListNode] = []
    while head:
        if head in visited:
            return True
        visited.append(head)
        head = head.next
    return False


def hash_set(head: ListNode | None) -> bool:
    """Store the visited nodes in a hash set, where a lookup is O(1)."""
    visited: set[ListNode] = set()
    while head:
        if head in visited:
            return True
        visited.add(head)
        head = head.next
    return False
