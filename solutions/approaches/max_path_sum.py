from solutions.max_path_sum import TreeNode


def brute_force(root: TreeNode) -> int:
    """Try each node as the path's highest, recomputing the gain of both subtrees."""

    def get_max_gain(node: TreeNode | None) -> int:
        return (
            max(0, node.val + max(get_max_gain(node.left), get_max_gain(node.right))) if node else 0
        )

    through_root = get_max_gain(root.left) + root.val + get_max_gain(root.right)
    subtree_sums = [brute_force(child) for child in (root.left, root.right) if child]
    return max([through_root, *subtree_sums])
