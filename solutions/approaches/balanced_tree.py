from solutions.balanced_tree import TreeNode


def top_down(root: TreeNode | None) -> bool:
    """Compare the heights of the two subtrees, then recurse, recomputing heights."""

    def get_height(node: TreeNode | None) -> int:
        return 1 + max(get_height(node.left), get_height(node.right)) if node else 0

    if not root:
        return True
    if abs(get_height(root.left) - get_height(root.right)) > 1:
        return False
    return top_down(root.left) and top_down(root.right)
