from solutions.tree_diameter import TreeNode


def brute_force(root: TreeNode | None) -> int:
    """At every node, recompute the heights of both subtrees and add them."""

    def get_height(node: TreeNode | None) -> int:
        return 1 + max(get_height(node.left), get_height(node.right)) if node else 0

    if not root:
        return 0
    through_root = get_height(root.left) + get_height(root.right)
    return max(through_root, brute_force(root.left), brute_force(root.right))
