from solutions.nodes_at_distance_k import TreeNode


def brute_force(root: TreeNode, target: TreeNode, k: int) -> list[int]:
    """Compute each node's distance by comparing its root path with that of `target`."""
    nodes, parents = [root], {}
    for node in nodes:  # the list grows as children are found
        for child in (node.left, node.right):
            if child:
                parents[child] = node
                nodes.append(child)

    def get_root_path(node: TreeNode) -> list[TreeNode]:
        path = [node]
        while path[-1] in parents:
            path.append(parents[path[-1]])
        return path

    def get_distance(node: TreeNode) -> int:
        path, target_path = get_root_path(node), get_root_path(target)
        while path and target_path and path[-1] is target_path[-1]:  # a common ancestor
            del path[-1], target_path[-1]
        return len(path) + len(target_path)

    return [node.val for node in nodes if get_distance(node) == k]


def two_pass_dfs(root: TreeNode, target: TreeNode, k: int) -> list[int]:
    """Record the distances of the ancestors of `target`; any other node is its parent's plus 1."""
    distances, values = {target: 0}, []

    def find_target(node: TreeNode) -> bool:
        for child in (node.left, node.right):
            if child and find_target(child):
                distances[node] = distances[child] + 1
        return node in distances

    def collect_values(node: TreeNode | None, distance: int) -> None:
        if node:
            distance = distances.get(node, distance)
            if distance == k:
                values.append(node.val)
            collect_values(node.left, distance + 1)
            collect_values(node.right, distance + 1)

    find_target(root)
    collect_values(root, 0)
    return values
