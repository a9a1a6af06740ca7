from itertools import pairwise, permutations


def brute_force(words: list[str]) -> str:
    """Try every permutation of the letters, until the words are sorted under one."""
    for alphabet in permutations(sorted(set("".join(words)))):
        ranks = [[alphabet.index(letter) for letter in word] for word in words]
        if ranks == sorted(ranks):
            return "".join(alphabet)
    return ""


def dfs_topological_sort(words: list[str]) -> str:
    """Run DFS on the graph of letters: reverse postorder is a topological order."""
    successors: dict[str, set[str]] = {letter: set() for word in words for letter in word}
    for first, second in pairwise(words):
        for a, b in zip(first, second):
            if a != b:
                successors[a].add(b)
                break
        else:
            if len(first) > len(second):
                return ""

    postorder = []
    is_on_path: dict[str, bool] = {}  # has a key for every visited letter

    def has_cycle(letter: str) -> bool:
        if letter in is_on_path:
            return is_on_path[letter]
        is_on_path[letter] = True
        if any(has_cycle(successor) for successor in successors[letter]):
            return True
        is_on_path[letter] = False
        postorder.append(letter)
        return False

    if any(has_cycle(letter) for letter in successors):
        return ""
    return "".join(reversed(postorder))
