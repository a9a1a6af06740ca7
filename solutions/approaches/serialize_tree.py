from solutions.serialize_tree import TreeNode


def recursive_concatenation(root: TreeNode | None) -> str:
    """Concatenate each value with its subtrees' strings, which copies them at every level."""
    if not root:
        return "#"
    return ",".join(
        [str(root.val), recursive_concatenation(root.left), recursive_concatenation(root.right)]
    )
