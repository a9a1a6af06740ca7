from solutions.max_depth import TreeNode


def bfs(root: TreeNode | None) -> int:
    """Traverse in level order, and count the levels."""
    depth = 0
    level = [root] if root else []
    while level:
        level = [child for node in level for child in (node.left, node.right) if child]
        depth += 1
    return depth
