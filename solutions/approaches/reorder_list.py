from collections import deque

from solutions.reorder_list import ListNode


def brute_force(head: ListNode) -> None:
    """After each node of the first half, traverse to the tail and move it there."""
    node: ListNode | None = head
    while node and node.next and node.next.next:
        prev, last = node, node.next
        while last.next:
            prev, last = last, last.next
        prev.next = None
        last.next, node.next = node.next, last
        node = last.next


def deque_of_nodes(head: ListNode) -> None:
    """Store the nodes in a deque, and pop from alternate ends."""
    nodes = deque([head])
    while next_node := nodes[-1].next:
        nodes.append(next_node)
    tail = nodes.popleft()
    for i in range(len(nodes)):
        tail.next = nodes.popleft() if i % 2 else nodes.pop()
        tail = tail.next
    tail.next = None
