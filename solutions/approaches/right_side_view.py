from solutions.right_side_view import TreeNode


def dfs_per_level(root: TreeNode | None) -> list[int]:
    """For each depth, run a separate DFS from the root, right child first."""

    def find_rightmost(node: TreeNode | None, depth: int) -> TreeNode | None:
        if not node or depth == 0:
            return node
        return find_rightmost(node.right, depth - 1) or find_rightmost(node.left, depth - 1)

    view: list[int] = []
    while node := find_rightmost(root, len(view)):
        view.append(node.val)
    return view


def right_first_dfs(root: TreeNode | None) -> list[int]:
    """Run one DFS, right child first, and record the first node at each depth."""
    view: list[int] = []

    def dfs(node: TreeNode | None, depth: int) -> None:
        if not node:
            return
        if depth == len(view):
            view.append(node.val)
        dfs(node.right, depth + 1)
        dfs(node.left, depth + 1)

    dfs(root, 0)
    return view
