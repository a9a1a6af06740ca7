from itertools import pairwise
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Fault, arguments, expect, show
from dojo.drill.shapes import described

from .support.linked_nodes import Node, build_list, get_values, is_acyclic, list_nodes

short_lists = st.lists(st.integers(0, 3), max_size=7)

acyclic_list = described("A list with no cycle.", lambda n: build_list(range(n)))
half_cycle = described(
    "A list whose second half is a cycle.", lambda n: build_list([0] * n, n // 2 + 1)
)
self_loop = described(
    "A list whose last node links to itself.", lambda n: build_list(range(n), n - 1)
)


def interleaved_lists(n):
    """Two lists whose values interleave."""
    return build_list(range(0, n, 2)), build_list(range(1, n, 2))


def disjoint_ranges(n):
    """Two lists, where every value of the second exceeds those of the first."""
    return build_list(range(n // 2)), build_list(range(n // 2, n))


class Relinking(Drill):
    def outcome(self, run):
        return run.result, run.after

    def check(self, outcome, *heads):
        """`heads` are as they were before the call, and `same_heads` as the attempt left them."""
        result, same_heads = outcome
        assert result is None or isinstance(result, Node), "return a Node, or None"
        got, expected = list_nodes(result), self.get_expected_order(*map(list_nodes, heads))
        assert is_acyclic(result), "the returned list has a cycle"
        expect(get_values(got), get_values(expected))
        if any(head and head not in got for head in same_heads):
            advice = "Relink the nodes that are given: new ones take O(n) space."
            raise Fault("space", "not in place: the result has new nodes", advice)
        is_order_kept = all(
            got[expected.index(old)] is new for old, new in zip(heads, same_heads) if old
        )
        if not is_order_kept or repr(get_values(got)) != repr(get_values(expected)):
            headline = "wrong answer: the values are in order, but not the nodes"
            shown = {"expected": show(get_values(expected)), "got": show(get_values(got))}
            raise Fault("answer", headline, self.rule, **shown)


class TestReverse(Relinking):
    rule = "Nodes keep their values."
    inputs, draws = arguments(short_lists.map(build_list)), 30
    edges = {
        "empty": None,
        "equal values": build_list([7, 7]),
        "falsy values": build_list([0, None, ""]),
    }
    time = space = Budget(on=[acyclic_list], sizes=(64, 1024))
    large = {acyclic_list: 10_000}

    def allows(self, head):
        return is_acyclic(head)

    def samples(self):
        return (build_list(Random(n).choices(range(20), k=n)) for n in (1, 2, 17, 100))

    def get_expected_order(self, nodes):
        return nodes[::-1]


class TestMerge(Relinking):
    rule = "Nodes keep their values. Equal ones keep their order, those of `first` in front."
    inputs = arguments(  # ints and floats, so that ties can be distinguished
        short_lists.map(lambda xs: build_list(sorted(xs))),
        short_lists.map(lambda xs: build_list(sorted(map(float, xs)))),
    )
    edges = {
        "both empty": (None, None),
        "the first empty": (None, build_list([1])),
        "the second empty": (build_list([1]), None),
        "ties within a list": (build_list([0, 1, 1.0]), build_list([0, 2, 2.0])),
        "negative values": (build_list([-1, 0]), build_list([-2])),
        "infinite values": (
            build_list([0, float("inf")]),
            build_list([-float("inf"), float("inf")]),
        ),
        "strings": (build_list(["b"]), build_list(["", "c"])),
    }
    time = space = Budget(on=[interleaved_lists, disjoint_ranges], sizes=(64, 1024))
    large = {interleaved_lists: 10_000}

    def allows(self, *heads):
        pairs = (pair for head in heads for pair in pairwise(get_values(list_nodes(head))))
        return all(map(is_acyclic, heads)) and all(a <= b for a, b in pairs)

    def samples(self):
        rng = Random(0)
        for sizes in [(3, 60), (60, 3), (50, 50)]:
            first, second = (sorted(rng.choices(range(20), k=size)) for size in sizes)
            yield build_list(first), build_list(map(float, second))

    def get_expected_order(self, first, second):
        return sorted(first + second, key=lambda node: node.value)


class TestCycleStart(Drill):
    time = space = Budget(on=[acyclic_list, half_cycle, self_loop], sizes=(64, 1024))
    large = {half_cycle: 25_000}

    def samples(self):
        for n in range(7):
            for cycle_to in [None, *range(n)]:
                yield from (build_list(range(n), cycle_to), build_list([None] * n, cycle_to))
        for cycle_to in [None, 0, 1, 31, 32, 50, 97, 99]:
            yield build_list(Random(0).choices(range(20), k=100), cycle_to)

    def outcome(self, run):
        return run.result, list_nodes(run.after[0])

    def check(self, outcome, head):
        def describe_node(node, nodes):
            return f"the node at index {nodes.index(node)}" if node in nodes else show(node)

        (found, after), before = outcome, list_nodes(head)
        start, tail_next = (nodes[-1].next if nodes else None for nodes in (before, after))
        expected, got = describe_node(start, before), describe_node(found, after)
        if get_values(after) != get_values(before) or describe_node(tail_next, after) != expected:
            raise Fault("answer", "modifies the input list")
        if got != expected:
            raise Fault("answer", "wrong answer", expected=expected, got=got)
