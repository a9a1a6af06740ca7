from collections import defaultdict

from solutions.vertical_order import TreeNode


def bfs_with_sorted_levels(root: TreeNode) -> list[list[int]]:
    """Traverse by BFS, so that the rows are in order, and sort each level by value."""
    columns = defaultdict(list)
    level = [(root, 0)]
    while level:
        next_level = []
        for node, col in sorted(level, key=lambda entry: entry[0].val):
            columns[col].append(node.val)
            if node.left:
                next_level.append((node.left, col - 1))
            if node.right:
                next_level.append((node.right, col + 1))
        level = next_level
    return [columns[col] for col in sorted(columns)]
