from solutions.common_ancestor import TreeNode


def brute_force(root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
    """Descend into a child while a full search finds both nodes in its subtree."""

    def contains_node(node: TreeNode | None, target: TreeNode) -> bool:
        if not node:
            return False
        return (
            node is target or contains_node(node.left, target) or contains_node(node.right, target)
        )

    for child in (root.left, root.right):
        if child and contains_node(child, p) and contains_node(child, q):
            return brute_force(child, p, q)
    return root


def parent_pointers(root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
    """Record every node's parent, then follow q's ancestors to the first that is also p's."""
    parent, stack = {root: root}, [root]
    while stack:
        node = stack.pop()
        for child in (node.left, node.right):
            if child:
                parent[child] = node
                stack.append(child)
    ancestors = {p}
    while p is not root:
        p = parent[p]
        ancestors.add(p)
    while q not in ancestors:
        q = parent[q]
    return q
