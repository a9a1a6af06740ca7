from solutions.max_flow import Network


def brute_force[N: (str, int)](network: Network[N], source: N, sink: N) -> set[N]:
    """Brute force: try every subset of nodes that contains the source but not the sink."""

    def get_cut_capacity(side: set[N]) -> int:
        return sum(c for a in side for b, c in network.get(a, {}).items() if b not in side)

    sides = [{source}]
    for node in set(network).union(*network.values()) - {source, sink}:
        sides += [side | {node} for side in sides]
    return min(sides, key=get_cut_capacity)
