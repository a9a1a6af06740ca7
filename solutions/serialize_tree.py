"""Turn a binary tree into a string, and back.

The format is yours to choose, but the string alone must carry the tree.
There are 0 to 10,000 nodes, with values from -1,000 to 1,000.

    >>> root = deserialize(serialize(TreeNode(-4, None, TreeNode(12))))
    >>> root.val, root.left, root.right.val
    (-4, None, 12)

Budget: O(n) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def serialize(root: TreeNode | None) -> str:
    """Return a string that describes the tree."""
    tokens = []

    def write(node: TreeNode | None) -> None:
        if node:
            tokens.append(str(node.val))
            write(node.left)
            write(node.right)
        else:
            tokens.append("#")  # with the gaps marked, preorder alone fixes the shape

    write(root)
    return ",".join(tokens)


def deserialize(data: str) -> TreeNode | None:
    """Return the tree that `serialize` described."""
    tokens = iter(data.split(","))

    def read() -> TreeNode | None:
        token = next(tokens)
        if token == "#":
            return None
        return TreeNode(int(token), read(), read())

    return read()
