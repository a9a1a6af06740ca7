import re
from dataclasses import replace
from itertools import pairwise

from dojo.drill import Budget, Drill, Script
from solutions.approaches.transactional_store import SnapshotStore
from tests.drills.support.call_tables import CallTable, has_valid_arguments, list_steps, make_names

RULES = {
    "key": re.compile("[ -~]{1,20}"),
    "value": re.compile("[ -~]{0,20}"),
    "log": re.compile("[ -~]*"),
}
KEYS = ["a", "a", "b", "C"]
VALUES = ["x", "x", "y", ""]
LOGS = ["S1:a1:xCS1:b1:xD1:aCS1:C0:C", "S1:b1:yS1:b1:xCD1:bCS1:a4:1:CDC"]
LOG_WITH_DELIMITERS = "S2:1:12:CS1:a1:xC 10CS10:D1:aC:C\\n 0:D2:1:CS1:C1:CC"


def list_prefixes(log):
    return [log[:length] for length in range(len(log) + 1)]


def has_nested_begin(script):
    methods = [name for name, *_ in list_steps(script) if name in ("begin", "commit", "rollback")]
    return ("begin", "begin") in pairwise(methods)


def remove_nested_begins(rng, script):
    steps, is_open = [], False
    for step in script.steps:
        if step != ("begin",) or not is_open:
            steps.append(step)
        is_open = step == ("begin",) or is_open and step[0] not in ("commit", "rollback")
    return Script(steps)


LEVEL_1 = CallTable(
    {"set": (5, KEYS, VALUES), "get": (3, KEYS), "delete": (2, KEYS), "count": (3, VALUES)}
)
LEVEL_3 = LEVEL_1.extend(begin=(4,), commit=(2,), rollback=(2,), get_depth=(1,))
LEVEL_2 = replace(LEVEL_3.extend(get_depth=(0,)), transform=remove_nested_begins)
LEVEL_4 = LEVEL_3.extend(
    commit=(4,),
    get_log=(4,),
    recover=(1, [prefix for log in LOGS for prefix in list_prefixes(log)]),
)


def make_string_pattern(min_length):
    """Match a length-prefixed string, which the end of the log may cut off."""
    choices = [rf"{n}:.{{{n}}}|{n}(?::.{{0,{n}}})?$" for n in range(min_length, 21)]
    return f"({'|'.join(choices)}|$)"


RECORD = re.compile(f"S{make_string_pattern(1)}{make_string_pattern(0)}|D{make_string_pattern(1)}")


def is_log_prefix(log):
    keys, index = set(), 0
    while record := RECORD.match(log, index):
        if record[0].startswith("S"):
            keys.add(record[1])
        elif any(key.startswith(record[3]) for key in keys):
            keys.discard(record[3])
        else:
            return False
        index = record.end() + log.startswith("C", record.end())
    return index == len(log)


def make_sets(count):
    """Half of the keys share one value, and the others have distinct values."""
    return [("set", name, name if i % 2 else "b") for i, name in enumerate(make_names(count))]


def many_keys(n):
    """Writes, reads and counts in a store with many keys."""
    steps = [("set", "z", "b"), ("get", "z"), ("count", "b"), ("delete", "z")]
    return Script(steps * 4, before=make_sets(n))


def small_transactions(n):
    """Transactions of one write, in a store with many keys."""
    steps = [("begin",), ("set", "z", "b"), ("count", "b")]
    transactions = [*steps, ("rollback",), *steps, ("commit",)]
    return Script(transactions * (n // 4), before=make_sets(n))


def large_transaction(n):
    """One transaction with many writes and counts, which is rolled back."""
    return Script([("begin",), *make_sets(n), *[("count", "b")] * n, ("rollback",)])


def deep_nesting(n):
    """Deeply nested transactions, each with a write and reads, and then rolled back."""
    steps = []
    for write in make_sets(n):
        steps += [("begin",), write, ("get", "a"), ("get", "z"), ("count", "b")]
    return Script(steps + [("rollback",)] * n)


def long_log(n):
    """Recovery from a log of many batches."""
    log = "".join(f"S{len(name)}:{name}1:xC" for name in make_names(n))
    return Script([("recover", log[:-3]), ("get_log",)])


class StoreDrill(Drill):
    oracle = SnapshotStore
    draws = 15

    def allows(self, script):
        return (
            has_valid_arguments(script, SnapshotStore, **RULES)
            and (self.level > 2 or not has_nested_begin(script))
            and all(is_log_prefix(step[1]) for step in list_steps(script) if step[0] == "recover")
        )


class TestKeysAndCounts(StoreDrill):
    inputs, samples = LEVEL_1.build_strategy(), LEVEL_1.generate_samples
    time = Budget(on=[many_keys], sizes=(16, 512))


class TestTransactions(StoreDrill):
    level = 2
    inputs, samples = LEVEL_2.build_strategy(), LEVEL_2.generate_samples
    time = Budget(on=[small_transactions, large_transaction], sizes=(8, 256))


class TestNestedTransactions(StoreDrill):
    level = 3
    inputs, samples = LEVEL_3.build_strategy(), LEVEL_3.generate_samples
    edges = {
        "a parent undoes a committed child": Script(
            [("set", "a", "x"), ("begin",), ("set", "a", "y"), ("begin",), ("delete", "a")]
            + [("commit",), ("get", "a"), ("rollback",), ("get", "a"), ("count", "x")]
        ),
    }
    time = Budget(on=[deep_nesting], sizes=(8, 128))


class TestRecovery(StoreDrill):
    level = 4
    inputs, samples = LEVEL_4.build_strategy(), LEVEL_4.generate_samples
    edges = {
        "every prefix of a log whose strings look like records": Script(
            [
                step
                for prefix in list_prefixes(LOG_WITH_DELIMITERS)
                for step in [("recover", prefix), ("get", "1:"), ("set", "10:", " C"), ("get_log",)]
            ]
        ),
    }
    time = Budget(on=[long_log], sizes=(16, 256))
