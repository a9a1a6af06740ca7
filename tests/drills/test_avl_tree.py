from itertools import pairwise
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Fault, arguments, expect, is_equal, show, stage
from dojo.drill.shapes import described, falling, rising
from solutions.approaches.avl_tree import full_inorder_traversal

from .support.avl import (
    build_tree,
    find_violation,
    get_keys,
    list_skeletons,
    make_balanced_skeleton,
    make_random_skeleton,
)

FIVE = make_balanced_skeleton(5)
trees = st.builds(make_random_skeleton, st.integers(0, 4), st.integers(0, 999).map(Random)).map(
    build_tree
)


def generate_trees_and_keys():
    """Every small tree with each of its keys and gaps, and then some taller trees."""
    for root in (
        build_tree(skeleton) for height in range(4) for skeleton in list_skeletons(height)
    ):
        yield from ((root, key) for key in range(-1, 2 * len(get_keys(root))))
    for keys in (["", "ab", "ac", "bb", "cc"], [(), (0, 1), (0, 2), (1, 0), (2, 0)]):
        for key in keys:  # an equal key that is another object, and a new one
            yield from (
                (build_tree(FIVE, keys), probe_key) for probe_key in (key[:1] + key[1:], key * 2)
            )
    rng = Random(0)
    for height in [4] * 40 + [5] * 30 + [7] * 6:
        root = build_tree(make_random_skeleton(height, rng))
        yield root, rng.choice(get_keys(root)) + rng.choice([-1, 0, 0, 1])


def make_balanced_tree_budget(text, operation):
    """A shape that calls `act(code, root, key)` on keys and gaps, at the ends and in the middle."""

    def set_up(code, n):
        keys = [0, 1, n, n + 1, 2 * n - 2, 2 * n]
        root = build_tree(make_balanced_skeleton(n), node=code.Node)

        def action():
            tree = root
            for key in keys:
                result = operation(code, tree, key)
                tree = result if isinstance(result, code.Node) else tree

        return action

    return Budget(on=[described(text, set_up)], sizes=(16, 1024), variables=lambda n: {"k": 3})


def make_insertion_shape(shape):
    def set_up(code, n):
        root, (*keys, last) = None, shape(n)
        for key in keys:
            root = code.insert(root, key)
        return lambda: code.insert(root, last)

    return described(f"A tree built by inserting {shape.__doc__.lower()}", set_up)


class TreeDrill(Drill):
    def allows(self, root, *keys):
        is_bst = all(a < b for a, b in pairwise(get_keys(root)))
        are_comparable = all(a <= b or b < a for a in keys for b in get_keys(root)[:1])
        return is_bst and are_comparable and not find_violation(root)

    def samples(self):
        return generate_trees_and_keys()


class Query(TreeDrill):
    def outcome(self, run):
        if not is_equal(run.after[0], run.calls[0].args[0]):
            note = f"Afterwards it is {show(run.after[0])}."
            raise Fault("answer", "modifies the input tree", note)
        return run.result


class Update(TreeDrill):
    def check(self, result, root, key):
        expected = sorted(self.get_expected_keys(set(get_keys(root)), key))
        expect(get_keys(result), expected, "the keys of the result, from left to right")

    def run_and_check_balance(self, root, key):
        result = getattr(self.kata, self.target)(root, key)
        self.check(result, root, key)
        if violation := find_violation(result):
            raise violation
        return result

    @stage.method
    def test_leaves_an_avl_tree(self):
        for root, key in self.samples():
            self.run_and_check_balance(root, key)


class TestContains(Query):
    time = make_balanced_tree_budget(
        "A perfectly balanced tree.", lambda code, root, key: code.contains(root, key)
    )

    def oracle(self, root, key):
        return key in get_keys(root)


class TestBetween(Query):
    inputs = arguments(trees, st.integers(-1, 20), st.integers(-1, 20))
    oracle = full_inorder_traversal
    edges = {"an empty tree": (None, 0, 9), "strings": (build_tree(FIVE, "abcde"), "", "cc")}
    time = [
        Budget(
            on=[
                described(
                    "The whole range.", lambda n: (build_tree(make_balanced_skeleton(n)), 0, 2 * n)
                )
            ],
            sizes=(32, 512),
        ),
        make_balanced_tree_budget(
            "Narrow ranges.", lambda code, root, key: code.between(root, key, key + 4)
        ),
    ]

    def samples(self):
        ranges = [(0, 0), (1, 1), (4, 4), (6, 2), (-9, -1), (9, 99), (-9, 99), (2, 6), (1, 7)]
        return ((build_tree(FIVE), low, high) for low, high in ranges)


class TestInsert(Update):
    time = [
        make_balanced_tree_budget(
            "A perfectly balanced tree.", lambda code, root, key: code.insert(root, key)
        ),
        Budget(on=[make_insertion_shape(rising), make_insertion_shape(falling)], sizes=(16, 256)),
    ]

    def get_expected_keys(self, keys, key):
        return keys | {key}


class TestDelete(Update):
    time = make_balanced_tree_budget(
        "A perfectly balanced tree.", lambda code, root, key: code.delete(root, key)
    )

    def get_expected_keys(self, keys, key):
        return keys - {key}

    def samples(self):
        yield from generate_trees_and_keys()
        for root in map(
            build_tree, list_skeletons(4)
        ):  # take a key from the shorter subtree of each
            if root.left.height != root.right.height:
                yield root, get_keys(root)[0 if root.left.height < root.right.height else -1]

    @stage.method
    def test_stays_an_avl_tree_as_its_root_is_deleted(self):
        for seed in range(4):
            root = build_tree(make_random_skeleton(6, Random(seed)))
            while root:
                root = self.run_and_check_balance(root, root.key)


@stage.large
def test_holds_through_a_long_mix_of_calls(kata):
    rng, root, keys = Random(0), None, set()
    with kata.unmetered() as code:
        for key in [*range(1_200), *rng.choices(range(1_500), k=1_800)]:
            root = code.delete(root, key) if key in keys else code.insert(root, key)
            keys ^= {key}
        found = code.between(root, 0, 1_500)
    expect(found, sorted(keys), "the keys that are left after 3,000 insertions and deletions")
    if violation := find_violation(root):
        raise violation
