from solutions.invert_tree import TreeNode


def recursive_copy(root: TreeNode | None) -> TreeNode | None:
    """Build a new tree by DFS, with each node's subtrees swapped."""
    if not root:
        return None
    return TreeNode(root.val, recursive_copy(root.right), recursive_copy(root.left))


def iterative_dfs(root: TreeNode | None) -> TreeNode | None:
    """Traverse with an explicit stack, and swap each node's children in place."""
    stack = [root]
    while stack:
        if node := stack.pop():
            node.left, node.right = node.right, node.left
            stack += [node.left, node.right]
    return root
