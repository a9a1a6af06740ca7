from solutions.copy_random_list import Node


def linear_lookup(head: Node | None) -> Node | None:
    """Keep originals and copies in parallel lists, and find each `random` by linear search."""
    originals = []
    while head:
        originals.append(head)
        head = head.next
    copies = [Node(node.val) for node in originals]
    for i, node in enumerate(originals):
        copies[i].next = copies[i + 1] if node.next else None
        copies[i].random = copies[originals.index(node.random)] if node.random else None
    return copies[0] if copies else None


def interleaved_copies(head: Node | None) -> Node | None:
    """Insert each copy after its original, so that `next` replaces the hash map; then split."""
    node = head
    while node:
        node.next = Node(node.val, node.next)
        node = node.next.next
    node = head
    while node and (copy := node.next):
        copy.random = node.random and node.random.next
        node = copy.next
    node, copy_head = head, head and head.next
    while node and (successor := node.next):
        node.next, node = successor.next, successor
    return copy_head
