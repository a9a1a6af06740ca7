from solutions.clone_graph import Node


def linear_lookup(node: Node | None) -> Node | None:
    """Keep originals and copies in parallel lists, and find each neighbor by linear search."""
    if node is None:
        return None
    originals = [node]
    for original in originals:  # the list grows as new nodes are found
        originals += [other for other in original.neighbors if other not in originals]
    copies = [Node(original.val) for original in originals]
    for original, copy in zip(originals, copies):
        copy.neighbors = [copies[originals.index(other)] for other in original.neighbors]
    return copies[0]


def recursive_dfs(node: Node | None) -> Node | None:
    """Clone by recursive DFS, with a hash map from each original to its copy."""
    copies: dict[Node, Node] = {}

    def clone(original: Node) -> Node:
        if original not in copies:
            copies[original] = copy = Node(original.val)  # before recursing, for cycles
            copy.neighbors = [clone(neighbor) for neighbor in original.neighbors]
        return copies[original]

    return clone(node) if node else None
