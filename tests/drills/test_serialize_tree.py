from dojo.drill import Budget, Call, Drill, Fault, arguments, stage
from dojo.drill.nodes import full_tree, levels_of, tree, trees
from tests.drills.support.nodes import (
    SMALL_VALUED_SHAPES,
    assign_inorder,
    is_valid_tree,
    make_random_trees,
)


class TestSerializeTree(Drill):
    function = "serialize"
    inputs = arguments(trees())
    edges = {
        "empty tree": None,
        "zeros": tree([0, 0, None, None, 0]),
        "values that look like null markers": tree([-1, 1000, -1000]),
        "equal values": tree([1, 1, 1, None, 1, 1]),
    }
    time = Budget(on=SMALL_VALUED_SHAPES, sizes=(128, 2048))

    def call(self, root):
        return Call("deserialize", Call("serialize", root))

    def oracle(self, root):
        return root

    def samples(self):
        yield from make_random_trees(-1000, 1000)
        # Every value, since a format may encode any of them as its null marker.
        for start in range(-1000, 1000, 100):
            yield assign_inorder(full_tree(101), range(start, start + 101))

    def allows(self, root):
        return is_valid_tree(root, nodes=(0, 10_000), values=(-1000, 1000))

    @stage.edges
    def test_returns_a_string(self, kata):
        for root in None, tree([1, 2]):
            assert isinstance(kata.serialize(root), str), "`serialize` must return a string."

    @stage.method
    def test_deserialize_needs_no_shared_state(self, kata):
        data = kata.serialize(full_tree(5))
        kata.reimport()
        if levels_of(kata.deserialize(data)) != levels_of(full_tree(5)):
            raise Fault("method", "a new process cannot rebuild the tree from the string alone")
