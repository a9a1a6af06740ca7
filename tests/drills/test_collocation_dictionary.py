import sys
from itertools import product
from math import isqrt
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Fault, Script, Shown, expect, measure_memory, stage
from dojo.drill.shapes import described
from solutions.approaches.collocation_dictionary import HashMapDictionary

BYTES_PER_PAIR, BYTES_PER_WORD = 32, 1000

letters = st.sampled_from("abcd")
records = st.lists(
    st.tuples(letters, letters, st.integers(1, 9)), max_size=8, unique_by=lambda r: r[:2]
)


def make_script(records, pairs=None):
    """Look up `pairs`; by default, every pair of the known words and an unknown one."""
    words = dict.fromkeys([*(word for record in records for word in record[:2]), "z"])
    steps = [("count", *pair) for pair in pairs or product(words, repeat=2)]
    return Script([*steps, ("__len__",)], new=[records])


def generate_records(pairs):
    """Records as if read from a file: each word and count is a new object."""
    for index, (first, second) in enumerate(pairs):
        yield f"w{first}", f"w{second}", 1000 + index * 2654435761 % 4_000_000_000


def make_shuffled_pairs(firsts, seconds):
    pairs = list(product(range(firsts), range(seconds)))
    return Random(0).sample(pairs, len(pairs))


def dense_table(n):
    """A table in which every word follows every word."""
    return Script(
        [("count", "w0", "w0")],
        new=[list(generate_records(make_shuffled_pairs(isqrt(n), isqrt(n))))],
    )


def two_first_words(n):
    """A table with only two first words."""
    return Script(
        [("count", "w0", "w0")], new=[list(generate_records(make_shuffled_pairs(2, n // 2)))]
    )


def two_second_words(n):
    """A table with only two second words."""
    return Script(
        [("count", "w0", "w0")], new=[list(generate_records(make_shuffled_pairs(n // 2, 2)))]
    )


def make_lookup_shape(shape):
    def script(n):
        built = shape(n)  # its one lookup lets a store build lazily
        pairs = [pair for a, b, _ in built.new[0][:: n // 16] for pair in [(a, b), (b, a)]]
        return Script([("count", *pair) for pair in pairs], built.new, before=built.steps)

    return described(shape.__doc__, script)


class TestCollocationDictionary(Drill):
    inputs, draws = records.map(make_script), 50
    oracle = HashMapDictionary
    edges = {
        "no pairs": make_script([]),
        "a tuple of records": make_script((("b", "a", 1), ("a", "b", 2))),
        "out of order": make_script([("b", "b", 1), ("a", "c", 2), ("a", "b", 3), ("a", "a", 4)]),
        "the same letters": make_script([("ab", "c", 1), ("a", "bc", 2)]),
        "the empty word": make_script([("", "a", 1), ("a", "", 2)]),
        "case and spaces": make_script([("a", "b", 1), ("A", "b", 2), ("a ", "b", 3)]),
        "Chinese": make_script([("今天", "晚上", 1), ("晚上", "今天", 2)]),
        "long words": make_script([("a" * 40 + "b", "a", 1), ("a" * 40 + "c", "a", 2)]),
        "a CRC-32 collision": make_script([("plumless", "a", 1), ("buckeroo", "a", 2)]),
        "large counts": make_script([("a", "a", 2**32 - 1), ("a", "b", 2**31), ("b", "a", 2**16)]),
    }
    time = [
        Budget(on=[dense_table, two_first_words, two_second_words], sizes=(64, 4096)),
        Budget(
            "log n",
            on=[make_lookup_shape(two_first_words), make_lookup_shape(two_second_words)],
            sizes=(32, 2048),
        ),
    ]

    def allows(self, script):
        [records] = script.new
        are_distinct = len({record[:2] for record in records}) == len(records)
        words = [word for record in records for word in record[:2]]
        words += [word for _, *pair in script.steps for word in pair]
        are_valid = all(len(r) == 3 for r in records) and all(isinstance(w, str) for w in words)
        return are_distinct and are_valid and all(0 < count < 2**32 for *_, count in records)

    def samples(self):
        for separator in "| ,:\t\n\0":  # any of them might be used to join two words
            yield make_script([(f"a{separator}b", "c", 1), ("a", f"b{separator}c", 2)])
        for words in (20, 300):
            table = list(
                generate_records(divmod(n, words) for n in Random(0).sample(range(words**2), 300))
            )
            yield make_script(table, [pair for a, b, _ in table[::6] for pair in [(a, b), (b, a)]])

    @stage.edges
    def test_reads_the_records_only_once(self, kata):
        table = [("b", "a", 1), ("a", "b", 2)]
        store = kata.CollocationDictionary(Shown(f"iter({table})", iter(table)))
        for first, second, count in table:
            expect(store.count(first, second), count)
        expect(len(store), 2)

    @stage.edges
    def test_two_stores_share_nothing(self, kata):
        first = kata.CollocationDictionary([("a", "b", 1)])
        second = kata.CollocationDictionary([("b", "c", 2)])
        expect(first.count("a", "b"), 1, "building another store has changed this one")
        expect(second.count("a", "b"), 0, "a pair of another store is visible in this one")

    @stage.budget
    def test_memory_per_pair(self):
        pairs = make_shuffled_pairs(64, 64)
        few, many = self.measure_retained_bytes(pairs[:1024]), self.measure_retained_bytes(pairs)
        if (bytes_per_pair := (many - few) / (len(pairs) - 1024)) > BYTES_PER_PAIR:
            usage = f"{bytes_per_pair:.0f} bytes per pair"
            headline = f"too much space: {usage}, the budget is {BYTES_PER_PAIR}"
            note = f"On 64 words it keeps {few:,} bytes for 1,024 pairs and {many:,} for 4,096."
            raise Fault("space", headline, note)

    @stage.budget
    def test_memory_per_word(self):
        n = 1024
        retained_bytes = self.measure_retained_bytes([(word, (word + 1) % n) for word in range(n)])
        if retained_bytes > (allowed := n * (BYTES_PER_PAIR + BYTES_PER_WORD)):
            usage = f"{retained_bytes:,} bytes, not {allowed:,}"
            note = f"For {n:,} words in {n:,} pairs it keeps {usage}."
            raise Fault("space", "too much space for words with few pairs", note)

    def measure_retained_bytes(self, pairs):
        def build(pairs):
            store = code.CollocationDictionary(generate_records(pairs))
            store.count("w0", "w0")
            return store

        with self.kata.unmetered() as code:
            # What Python itself allocates, for an import or to intern a word, is not the store's.
            build([(0, 0)])
            _interned = [sys.intern(f"w{word}") for word in set().union(*pairs)]
            return measure_memory(lambda: build(pairs)).retained

    @stage.large
    def test_word_ids_exceed_16_bits(self, kata):
        words = [f"w{word:05}" for word in range(66_000)]
        ends = words[:100] + words[65_500:65_600] + words[-10:]
        pairs = [*product(words[:1], words), *product(words[1:2], ends)]
        pairs += product(ends[2:], words[:1])
        counts = {pair: count for count, pair in enumerate(pairs, start=1)}
        with kata.unmetered() as code:
            store = code.CollocationDictionary([(*pair, count) for pair, count in counts.items()])
            for pair in [*product(words[:2], ends), *product(ends, words[:2])]:
                expect(store.count(*pair), counts.get(pair, 0), f"count{pair}, among 66,000 words")
