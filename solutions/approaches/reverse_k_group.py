from solutions.reverse_k_group import ListNode


def array_of_nodes(head: ListNode | None, k: int) -> ListNode | None:
    """Store the nodes in an array, reverse each complete slice of k, and relink them."""
    nodes = []
    while head:
        nodes.append(head)
        head = head.next
    for start in range(0, len(nodes) - k + 1, k):
        nodes[start : start + k] = reversed(nodes[start : start + k])
    for node in reversed(nodes):
        node.next, head = head, node
    return head
