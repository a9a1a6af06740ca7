def weighted_union_find(
    equations: list[list[str]], values: list[float], queries: list[list[str]]
) -> list[float]:
    """Store each variable's ratio to its parent; two with the same root have a known quotient."""
    parent = {name: name for equation in equations for name in equation}
    ratio = dict.fromkeys(parent, 1.0)

    def find(name: str) -> str:
        if parent[name] != name:
            root = find(parent[name])
            ratio[name] *= ratio[parent[name]]
            parent[name] = root
        return parent[name]

    for (a, b), value in zip(equations, values, strict=True):
        root_a, root_b = find(a), find(b)
        if root_a != root_b:
            parent[root_a] = root_b
            ratio[root_a] = value * ratio[b] / ratio[a]
    return [
        ratio[a] / ratio[b] if a in parent and b in parent and find(a) == find(b) else -1.0
        for a, b in queries
    ]
