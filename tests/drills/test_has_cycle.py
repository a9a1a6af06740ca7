from dojo.drill import Budget, Drill
from dojo.drill.nodes import find_reachable_nodes, linked, long_list
from solutions.approaches.has_cycle import hash_set


def cycle_to_head(n):
    """A list whose tail points to its head."""
    return linked(range(n), cycle_to=0)


def self_loop_at_tail(n):
    """A list whose tail points to itself."""
    return linked(range(n), cycle_to=n - 1)


class TestHasCycle(Drill):
    oracle = hash_set
    edges = {
        "empty list": None,
        "one node": linked([0]),
        "one node with a self-loop": cycle_to_head(1),
        "extreme values": linked([100_000, -100_000, 0, -1, 100_000]),
    }
    time = Budget(on=[long_list, cycle_to_head, self_loop_at_tail])
    least_space = "1"
    large = {long_list: 10_000, cycle_to_head: 10_000}

    def samples(self):
        for n in range(1, 9):
            for values in [0] * n, range(n), range(n, 0, -1):
                yield from (linked(values, cycle_to) for cycle_to in (None, *range(n)))

    def allows(self, head):
        nodes, _ = find_reachable_nodes([head])
        return len(nodes) <= 10_000 and all(abs(node.val) <= 100_000 for node in nodes)
