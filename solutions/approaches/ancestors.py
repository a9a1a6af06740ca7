from collections.abc import Sequence


class BruteForceTree:
    """Brute force: no preprocessing; follow parent pointers to the root for each query."""

    def __init__(self, parents: Sequence[int | None]) -> None:
        self._parents = parents

    def is_ancestor(self, upper: int, lower: int) -> bool:
        return upper in self._get_path_to_root(lower)

    def lowest_common_ancestor(self, a: int, b: int) -> int:
        ancestors_of_b = set(self._get_path_to_root(b))
        return next(node for node in self._get_path_to_root(a) if node in ancestors_of_b)

    def _get_path_to_root(self, node: int) -> list[int]:
        path = [node]
        while (parent := self._parents[path[-1]]) is not None:
            path.append(parent)
        return path
