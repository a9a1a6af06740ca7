from collections import deque

from solutions.level_order import TreeNode


def dfs_per_level(root: TreeNode | None) -> list[list[int]]:
    """For each depth, run a separate DFS from the root to collect its values."""

    def collect_values(node: TreeNode | None, depth: int) -> list[int]:
        if not node:
            return []
        if depth == 0:
            return [node.val]
        return collect_values(node.left, depth - 1) + collect_values(node.right, depth - 1)

    levels: list[list[int]] = []
    while values := collect_values(root, len(levels)):
        levels.append(values)
    return levels


def recursive_dfs(root: TreeNode | None) -> list[list[int]]:
    """Traverse in preorder, and append each value to the list for its depth."""
    levels: list[list[int]] = []

    def dfs(node: TreeNode | None, depth: int) -> None:
        if not node:
            return
        if depth == len(levels):
            levels.append([])
        levels[depth].append(node.val)
        dfs(node.left, depth + 1)
        dfs(node.right, depth + 1)

    dfs(root, 0)
    return levels


def bfs_with_queue(root: TreeNode | None) -> list[list[int]]:
    """Run BFS with a deque, whose length at the start of a level is that level's size."""
    levels = []
    queue = deque([root] if root else [])
    while queue:
        values = []
        for _ in range(len(queue)):
            node = queue.popleft()
            values.append(node.val)
            queue.extend(child for child in (node.left, node.right) if child)
        levels.append(values)
    return levels
