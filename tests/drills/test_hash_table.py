import sys
from collections import Counter, deque
from itertools import islice, pairwise, permutations
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Fault, Script, expect, measure_memory, scripts, stage
from solutions.approaches.hash_table import LinearSearchMap

from .support.costly_calls import create_metered_table

SET, GET, DELETE, HAS = "__setitem__", "__getitem__", "__delitem__", "__contains__"
LENGTH, KEYS = ("__len__",), ("__iter__",)

small_keys = st.sampled_from([0, 1, 16, 32, -1, -2, 15])  # they collide in most small tables
A, B, C = (7 + i * sys.hash_info.modulus for i in range(3))  # one hash


def make_script(*operations):
    """Run each (key, a method or a value to set), and then query every key."""
    steps = [
        (action, key) if action in (GET, DELETE, HAS) else (SET, key, action)
        for key, action in operations
    ]
    queries = [(method, key) for key in dict(operations) for method in (HAS, GET)]
    return Script([*steps, *queries, LENGTH, KEYS])


def make_random_keys(n):
    rng = Random(0)
    return [rng.getrandbits(60) for _ in range(n)]


def anagram_keys(n):
    """A table that is filled with anagrams, half of which are then deleted."""
    keys = [*map("".join, islice(permutations("abcdefghij"), n))]
    filling = [step for key in keys for step in [(HAS, key), (SET, key, "a")]]
    draining = [step for key in keys[::-2] for step in [(GET, key), (DELETE, key), LENGTH]]
    return Script([*filling, KEYS, *draining])


def key_churn(n):
    """A table whose keys keep being replaced by new ones."""
    keys = make_random_keys(4 * n)
    steps = [step for old, new in zip(keys, keys[n:]) for step in [(SET, new, "a"), (DELETE, old)]]
    return Script([*((SET, key, "a") for key in keys[:n]), *steps])


def make_time_fault(note):
    return Fault("time", "too slow: a call costs more as the table grows, the budget is O(1)", note)


class TestHashTable(Drill):
    inputs = scripts(
        __setitem__=[small_keys, st.sampled_from("ab")],
        __getitem__=[small_keys],
        __delitem__=[small_keys],
        __contains__=[small_keys],
        __len__=[],
        __iter__=[],
    )
    oracle = LinearSearchMap
    raises = KeyError
    edges = {
        "an absent key": make_script((1, GET), (1, DELETE)),
        "deleted twice": make_script((1, "a"), (1, DELETE), (1, DELETE)),
        "None as a key": make_script((None, GET), (None, "a"), (None, "b")),
        "None deleted": make_script((None, "a"), (None, DELETE)),
        "falsy keys": make_script((0, "a"), ("", "b"), ((), "c")),
        "falsy values": make_script(
            (1, None), (2, 0), (1, None), (2, DELETE), (3, None), (3, DELETE)
        ),
        "an unhashable value": make_script((1, [])),
        "a value replaced by an equal one": make_script(("a", 1), ("a", 1.0)),
        "equal keys of different types": make_script((1, "a"), (1.0, "b"), (True, GET)),
        "equal keys that are two objects": make_script((B + 1, "a"), (B + 1, "b"), (B + 1, DELETE)),
        "keys that print alike": make_script((1, "a"), ("1", "b")),
        "keys like sentinels": make_script(
            ("DELETED", "a"), ("deleted", "b"), (-1, "c"), (False, "d")
        ),
        "values like sentinels": make_script((1, "DELETED"), (2, "deleted"), (3, -1), (4, False)),
        "one hash and no order": make_script((0, "a"), ("", "b"), (0, DELETE), (0, "c")),
        "huge and fractional keys": make_script((10**30, "a"), (-(10**30), "b"), (0.5, "c")),
        "a key behind a deleted one": make_script((A, "a"), (B, "b"), (C, "c"), (A, DELETE)),
        "set behind a deleted one": make_script(
            (A, "a"), (B, "b"), (A, DELETE), (B, "c"), (B, DELETE)
        ),
        "equal values in one bucket": make_script((A, "a"), (B, "a"), (B, DELETE)),
        "reinserted after deletion": make_script((A, "a"), (A, DELETE), (A, "b")),
    }
    time = Budget(on=[anagram_keys, key_churn], sizes=(32, 512), slack=4)

    def canonical(self, answer):
        return Counter(answer) if isinstance(answer, list) else repr(answer)

    def samples(self):
        yield make_script(*((key * 37, action) for key in range(100) for action in (key, HAS, GET)))
        yield make_script(*((key, action) for key in range(130) for action in ("a", DELETE)))
        for hashes in ([0], [-2, 0, 1, 62, 63], range(1000)):  # growing, and then shrinking
            rng = Random(0)
            keys = [rng.choice(hashes) + i * sys.hash_info.modulus for i in range(40)]
            operations = [
                (rng.choice(keys), rng.choice([n, n, n, HAS, DELETE])) for n in range(120)
            ]
            yield make_script(*operations, *((key, DELETE) for key in keys[5:]))

    @stage.edges
    def test_two_tables_share_nothing(self, kata):
        first, second = kata.HashTable(), kata.HashTable()
        first[1] = "a"
        expect(1 in second, False, "a key of another table is visible in this one")

    @stage.edges
    def test_nested_iterators_are_independent(self, kata):
        with kata.unmetered() as code:
            table = code.HashTable()
            table[1] = table[2] = "a"
            pairs = sorted(islice(((a, b) for a in table for b in table), 9))
        note = "[(a, b) for a in table for b in table], with the keys 1 and 2"
        expect(pairs, [(1, 1), (1, 2), (2, 1), (2, 2)], note)

    def test_finds_a_key_behind_a_deleted_one_in_any_slot(self, kata):
        with kata.unmetered() as code:
            table = code.HashTable()
            for key in make_random_keys(3000):  # some land on the last slot, even of a sparse table
                colliding_key = key + sys.hash_info.modulus  # it has the same hash
                table[key] = table[colliding_key] = "a"
                del table[key]
                assert colliding_key in table, (
                    f"deleting {key} loses {colliding_key}, which has the same hash"
                )
                del table[colliding_key]

    @stage.budget
    def test_grows_geometrically(self, kata):
        """A capacity that is fixed at 1,000, or grows by 1,000, is slow only at large sizes."""
        with create_metered_table(kata, 100) as table:
            small_table_steps, rebuilt_at = table.measure_lookup(), []
            table.fill(1_000)
            while len(table) < 20_000:
                if table.add() > 1:
                    rebuilt_at.append(len(table))
                    gaps = [after - before for before, after in pairwise(rebuilt_at[-4:])]
                    if len(gaps) == 3 and max(gaps) < 1.1 * min(gaps):
                        raise make_time_fault(f"It is rebuilt after every {gaps[-1]:,} keys or so.")
            is_overdue = len(rebuilt_at) < 2 or rebuilt_at[-1] < 5_000
            has_stopped = is_overdue and all(table.add() <= 1 for _ in range(80_000))
            if table.measure_lookup() > 2 * small_table_steps:
                table.fill(40_000)
            max_ratio = 2 if has_stopped else 4
            if (large_table_steps := table.measure_lookup()) > max_ratio * small_table_steps:
                raise make_time_fault(
                    f"A lookup takes {small_table_steps:.0f} steps among 100 keys, "
                    f"and {large_table_steps:.0f} among {len(table):,}."
                )

    @stage.budget
    def test_resizing_does_not_thrash(self, kata):
        with create_metered_table(kata, 300) as table:
            for operation, undo in [(table.add, table.remove), (table.remove, table.add)]:
                for _ in range(1_000):
                    cycles = ([undo(), undo(), operation(), operation()] for _ in range(8))
                    if operation() > 3 and all(max(cycle) > 3 for cycle in cycles):
                        raise make_time_fault(
                            f"At {len(table):,} keys, it is rebuilt "
                            "whenever two are inserted and deleted."
                        )

    @stage.budget
    def test_tombstones_do_not_accumulate(self, kata):
        with create_metered_table(kata, 1_000) as table:
            recent_expensive_calls = deque(maxlen=30)
            for replaced in range(4_000):
                recent_expensive_calls.append(table.add() > 1)
                table.remove()
                if sum(recent_expensive_calls) >= 20:
                    when = f"Once 1,000 keys have been replaced {replaced:,} times"
                    raise make_time_fault(f"{when}, most new ones take over 1,000 steps.")

    @stage.budget
    def test_starts_small(self, kata):
        def create_table():
            table = code.HashTable()
            table[1] = "a"
            return table

        with kata.unmetered() as code:
            retained_bytes = measure_memory(create_table).retained
        if retained_bytes > 50 * 1024:
            note = (
                f"With one key it takes {retained_bytes:,} bytes. Start with a few slots, and grow."
            )
            raise Fault("space", "too much space: a new table must take under 50 KB", note)

    @stage.large
    def test_holds_many_keys(self, kata):
        keys = make_random_keys(12_000)
        with kata.unmetered() as code:
            table = code.HashTable()
            for index, key in enumerate(keys):
                table[key] = index
            for key in keys[1::2]:
                del table[key]
            found = [table[key] for key in keys if key in table]
        expect(found, [*range(0, 12_000, 2)], "12,000 keys were set, and every other one deleted")
