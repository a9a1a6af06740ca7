from solutions.middle_node import ListNode


def brute_force(head: ListNode) -> ListNode:
    """Advance while more nodes follow than precede, recounting them at each step."""

    def get_length(node: ListNode | None) -> int:
        return 1 + get_length(node.next) if node else 0

    index = 0
    while head.next and get_length(head.next) > index:
        head = head.next
        index += 1
    return head


def array_of_nodes(head: ListNode) -> ListNode:
    """Copy the nodes into an array, and index its middle."""
    nodes = [head]
    while next_node := nodes[-1].next:
        nodes.append(next_node)
    return nodes[len(nodes) // 2]
