from solutions.kth_smallest import TreeNode


def count_subtree_sizes(root: TreeNode | None, k: int) -> int:
    """Count the left subtree to get the root's rank, and recurse into one side."""

    def count_nodes(node: TreeNode | None) -> int:
        return 1 + count_nodes(node.left) + count_nodes(node.right) if node else 0

    assert root
    rank = count_nodes(root.left) + 1
    if k < rank:
        return count_subtree_sizes(root.left, k)
    if k > rank:
        return count_subtree_sizes(root.right, k - rank)
    return root.val


def recursive_inorder(root: TreeNode, k: int) -> int:
    """Collect the whole inorder traversal, which is sorted, and index it."""
    values = []

    def dfs(node: TreeNode | None) -> None:
        if node:
            dfs(node.left)
            values.append(node.val)
            dfs(node.right)

    dfs(root)
    return values[k - 1]
