from collections import deque

from solutions.count_good_nodes import TreeNode


def brute_force(root: TreeNode) -> int:
    """Keep the path from the root, and scan it for a greater value at each node."""
    path = []

    def dfs(node: TreeNode | None) -> int:
        if node is None:
            return 0
        path.append(node.val)
        count = (node.val == max(path)) + dfs(node.left) + dfs(node.right)
        path.pop()
        return count

    return dfs(root)


def bfs_with_queue(root: TreeNode) -> int:
    """Traverse by BFS, and enqueue each node with the maximum value among its ancestors."""
    count, queue = 0, deque([(root, root.val)])
    while queue:
        node, path_max = queue.popleft()
        count += node.val >= path_max
        for child in (node.left, node.right):
            if child:
                queue.append((child, max(path_max, node.val)))
    return count
