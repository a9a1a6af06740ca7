from itertools import product
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Script, expect, stage
from dojo.drill.shapes import described
from solutions.approaches.ancestors import BruteForceTree

QUERIES = ["is_ancestor", "lowest_common_ancestor"]


def relabel(parents, labels):
    """Return the same tree, with node i relabeled as labels[i]."""
    parent_by_label = {
        label: None if parent is None else labels[parent] for label, parent in zip(labels, parents)
    }
    return [parent_by_label[node] for node in range(len(parents))]


def make_random_labels(n):
    return Random(n).sample(range(n), n)


def build_tree(n, parent_of):
    """Attach each node i to the earlier node parent_of(i), then relabel the nodes at random."""
    return relabel([None, *map(parent_of, range(1, n))], make_random_labels(n))


def random_tree(n, reach):
    rng = Random(reach)
    return build_tree(n, lambda i: max(0, i - rng.randint(1, reach)))


def random_pairs(n, count):
    """Pick the same relative positions at every size, so that noise does not look like growth."""
    rng, labels = Random(0), make_random_labels(n)
    return [tuple(rng.choices(labels, k=2)) for _ in range(count)]


def make_script(parents, pairs):
    return Script([(query, *pair) for pair in pairs for query in QUERIES], new=[parents])


@st.composite
def draw_tree(draw):
    n = draw(st.integers(1, 8))
    parents = [None, *(draw(st.integers(0, i)) for i in range(n - 1))]
    pairs = st.lists(st.tuples(*[st.integers(0, n - 1)] * 2), min_size=1, max_size=3)
    return make_script(relabel(parents, draw(st.permutations(range(n)))), draw(pairs))


def path(n):
    """A path of n nodes, numbered from the bottom."""
    return [*range(1, n), None]


def two_long_paths(n):
    """A tree of n nodes in two long paths from the root."""
    return build_tree(n, lambda i: max(0, i - 2))


def caterpillar(n):
    """A tree of n nodes, with a three-leaf subtree attached at each node of a long path."""
    return build_tree(n, lambda i: (i - 1) // 5 * 5 + (i % 5 > 1))


def star(n):
    """A tree of n nodes where every other node is a child of the root."""
    return build_tree(n, lambda _: 0)


def make_preprocessing_shape(tree):
    return described(tree.__doc__, lambda n: Script([("is_ancestor", 0, 0)], new=[tree(n)]))


def make_query_shape(tree, query):
    def script(n):
        first, *others = [(query, *pair) for pair in random_pairs(n, 60)]
        return Script(others, new=[tree(n)], before=[first])  # preprocessing may be lazy

    return described(tree.__doc__, script)


def deep_tree(n):
    """A tree of n nodes in one path, except for a leaf near the root."""
    return make_script([*path(n - 1), n - 3], [(n - 2, 0), (n - 1, 0), (n * 7 // 10, 1)])


class TestTree(Drill):
    inputs = draw_tree()
    oracle = BruteForceTree
    edges = {
        f"all queries on {parents}": make_script(parents, product(range(len(parents)), repeat=2))
        for parents in [
            [None],
            [None, 0],
            (1, None),
            [None, 0, 0],
            (2, 0, None, 0),
            [None, 2, 0, 0],
        ]
    }
    time = [
        Budget(
            "log n",
            on=[
                make_query_shape(tree, q)
                for tree in (two_long_paths, caterpillar, star)
                for q in QUERIES
            ],
            sizes=(16, 4096),  # all five are powers of two, at which a table gains a level
            slack=4,
        ),
        Budget(
            "n log n",
            on=[*map(make_preprocessing_shape, [path, two_long_paths, star])],
            sizes=(64, 1024),
        ),
    ]
    large = {deep_tree: 100_000}

    def samples(self):
        for depth in 2, 3, 4, 5, 7, 8, 9, 16, 17:  # around the powers of two
            yield make_script(path(depth + 1), [(depth, 0), (0, depth), (1, 0)])
            yield make_script([None, 0, *range(2 * depth - 1)], [(2 * depth - 1, 2 * depth)])
        for reach in 2, 4, 12:
            yield make_script(random_tree(100, reach), random_pairs(100, 50))

    def allows(self, script):
        [parents] = script.new
        reached = [node for node, parent in enumerate(parents) if parent is None][:1]
        children = {}
        for node, parent in enumerate(parents):
            children.setdefault(parent, []).append(node)
        for node in reached:
            reached += children.get(node, [])
        queried = {node for _, *pair in script.steps for node in pair}
        return 1 <= len(reached) == len(parents) <= 100_000 and queried <= set(reached)

    @stage.edges
    def test_two_trees_share_nothing(self, kata):
        trees = [(parents, kata.Tree(parents)) for parents in ([None, 0, 1], [2, 2, None])]
        for (parents, tree), query in product(trees, QUERIES):
            expected = getattr(BruteForceTree(parents), query)(0, 1)
            expect(getattr(tree, query)(0, 1), expected, "another tree was in use too")
