from solutions.linked_list import Node


def recursive_merge(first: Node | None, second: Node | None) -> Node | None:
    """Recursion: take the smaller head and merge the rest, with one stack frame per node."""
    if not first or not second:
        return first or second
    if second.value < first.value:
        second.next = recursive_merge(first, second.next)
        return second
    first.next = recursive_merge(first.next, second)
    return first
