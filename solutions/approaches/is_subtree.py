from solutions.is_subtree import TreeNode


def brute_force(root: TreeNode | None, sub_root: TreeNode) -> bool:
    """Run the same-tree check at every node of `root`."""

    def is_same(a: TreeNode | None, b: TreeNode | None) -> bool:
        if not a or not b:
            return a is b
        return a.val == b.val and is_same(a.left, b.left) and is_same(a.right, b.right)

    if not root:
        return False
    return (
        is_same(root, sub_root)
        or brute_force(root.left, sub_root)
        or brute_force(root.right, sub_root)
    )
