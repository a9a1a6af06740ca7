import heapq
from collections import Counter
from operator import le

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Fault, arguments, expect, show, stage
from dojo.drill.probes import probes
from dojo.drill.shapes import all_equal, described, falling, rising, shuffled

from .support.sorting import with_ties

numbers = st.integers(-5, 5)
lists = st.lists(numbers, max_size=15)

LISTS = [
    *([2, 1], [7, 7, 7, 7], [1, 2, 3], [1, 3, 2, 4], [3, 1, 1, 2], [0, 1, 0, 1, 0]),
    [1, 0, 0.0, 1.0, False],  # equal items, none of which can replace another
    ["b", "", "c", "a"],
    [[2], [1, 5], [], [1]],
    [float("inf"), 0.5, float("inf"), -float("inf")],
    probes([1, 0, 0, 1, 0]),
    with_ties(70) + [-1, -2],
]


def make_heap(items):
    heap = list(items)
    heapq.heapify(heap)
    return heap


def expect_heap(heap, items, popped=()):
    final_state = f"Afterwards the list is {show(heap)}."
    if Counter(map(repr, [*heap, *popped])) != Counter(map(repr, items)):
        note = f"It should hold {show(sorted(items)[len(popped) :])}, in some order."
        raise Fault("answer", "wrong answer: the list holds the wrong items", final_state, note)
    for index in range(1, len(heap)):
        if heap[index] < (parent := heap[(index - 1) // 2]):
            note = (
                f"{show(heap[index])}, at index {index}, is less than its parent, {show(parent)}."
            )
            raise Fault(
                "answer", "wrong answer: the list violates the heap property", final_state, note
            )


class TestPush(Drill):
    in_place = True
    inputs = arguments(lists.map(make_heap), numbers)
    time = Budget(
        on=[
            described("A new minimum item.", lambda n: (rising(n), -1)),
            described("A new maximum item.", lambda n: (rising(n), n)),
            described("A heap of equal items.", lambda n: (all_equal(n), 7)),
        ],
        sizes=(64, 4096),
    )

    def allows(self, heap, item):
        return heap == make_heap(heap) and all(item <= x or x < item for x in heap)

    def samples(self):
        return ((make_heap(items[:i]), item) for items in LISTS for i, item in enumerate(items))

    def check(self, after, heap, item):
        expect_heap(after, [*heap, item])


class TestPop(Drill):
    may_change = True
    inputs = arguments(lists.map(make_heap))
    raises = IndexError
    edges = {"an empty heap": [], "the only item": [0]}
    time = Budget(on=[rising, all_equal], sizes=(64, 4096))

    def allows(self, heap):
        return heap == make_heap(heap)

    def samples(self):
        for heap in map(make_heap, LISTS):
            while heap:
                yield list(heap)
                heapq.heappop(heap)

    def outcome(self, run):
        return run.result, run.after[0]

    def check(self, outcome, heap):
        popped, after = outcome
        expect(popped, min(heap))
        expect_heap(after, heap, [popped])


class TestHeapify(Drill):
    in_place = True
    inputs = arguments(lists)
    time = [
        Budget(on=[falling], sizes=(32, 4096), strict=True),
        Budget(on=[rising, shuffled], sizes=(64, 1024)),
    ]
    space = Budget(on=[falling])

    def samples(self):
        yield from LISTS
        yield from (shape(n) for n in [*range(18), 64, 101] for shape in (falling, shuffled))

    def check(self, after, items):
        expect_heap(after, items)


@stage.large
def test_sifts_through_every_level(kata):
    n = 2**17 + 2
    heap = rising(n)
    with kata.unmetered() as code:
        code.pop(heap)
        code.push(heap, -1)
    parents = [heap[(index - 1) // 2] for index in range(1, len(heap))]
    is_heap = all(map(le, parents, heap[1:]))
    assert is_heap, f"list(range({n})) is not a heap after a pop, and then a push of -1"


@stage.large
def test_many_pushes_and_pops(kata):
    items = shuffled(10_000)
    heap, popped = items[:8_000], []
    with kata.unmetered() as code:
        code.heapify(heap)
        for item in items[8_000:]:
            code.push(heap, item)
            popped.append(code.pop(heap))
    expected_heap = make_heap(items[:8_000])
    expected = [heapq.heappushpop(expected_heap, item) for item in items[8_000:]]
    expect(popped, expected, "what is popped after each of 2,000 pushes onto 8,000 items")
    expect_heap(heap, expected_heap)
