from solutions.bst_common_ancestor import TreeNode


def full_dfs(root: TreeNode | None, p: TreeNode, q: TreeNode) -> TreeNode | None:
    """Ignore the BST property, and search both subtrees of every node."""
    if root is None or root is p or root is q:
        return root
    left, right = full_dfs(root.left, p, q), full_dfs(root.right, p, q)
    return root if left and right else left or right


def compare_root_paths(root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
    """Record the search path to each node, and return the last node on both."""

    def find_path(target: TreeNode) -> list[TreeNode]:
        path = [root]
        while (node := path[-1]) is not target:
            child = node.left if target.val < node.val else node.right
            assert child
            path.append(child)
        return path

    return [a for a, b in zip(find_path(p), find_path(q)) if a is b][-1]
