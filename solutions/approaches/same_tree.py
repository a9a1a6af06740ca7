from solutions.same_tree import TreeNode


def compare_serializations(p: TreeNode | None, q: TreeNode | None) -> bool:
    """Serialize each tree in preorder, with None for a missing child, and compare."""

    def serialize(root: TreeNode | None) -> list[int | None]:
        values, stack = [], [root]
        while stack:
            node = stack.pop()
            values.append(node.val if node else None)
            if node:
                stack += [node.right, node.left]
        return values

    return serialize(p) == serialize(q)
