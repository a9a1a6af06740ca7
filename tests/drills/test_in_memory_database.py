from string import ascii_lowercase

from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from solutions.approaches.in_memory_database import SnapshotDatabase
from tests.drills.support.arrays import is_valid_string
from tests.drills.support.call_tables import CallTable, make_names
from tests.drills.support.timelines import (
    Relative,
    add_timestamps,
    has_increasing_timestamps,
    timed_scripts,
)

keys = st.sampled_from(["a", "a", "ab"])
fields = st.sampled_from(["b", "b", "bb", "ab"])
values = st.sampled_from(["x", "y", ""])
past = st.integers(-8, 0).map(Relative)

LEVEL_1 = {"set": [keys, fields, values], "get": [keys, fields], "delete": [keys, fields]}
LEVEL_2 = LEVEL_1 | {"scan": [keys, st.sampled_from(["", "a", "b", "bb"])]}
LEVEL_3 = LEVEL_2 | {"set_with_ttl": [keys, fields, values, st.integers(1, 9)]}
LEVEL_4 = LEVEL_3 | {"get_at": [keys, fields, past], "backup": [], "restore": [past]}

OFFSETS = [*map(Relative, [0, -1, -2, -4, -8, -16, -32])]
FREQUENT_RESTORES = CallTable(
    {
        "set": (1, "ab", "ab", ["x", "y", ""]),
        "set_with_ttl": (2, "ab", "ab", "vw", [2, 5, 9, 20]),
        "delete": (1, "ab", "ab"),
        "scan": (3, "ab", [""]),
        "get_at": (3, "ab", "ab", OFFSETS),
        "backup": (2,),
        "restore": (2, OFFSETS),
    },
    gaps=(1, 1, 2),
)


def many_records(n):
    """Many records that are set, read and deleted."""
    calls = [("set", "v"), ("get",), ("delete",)]
    return add_timestamps([(m, key, "f", *rest) for m, *rest in calls for key in make_names(n)])


def scans_of_small_records(n):
    """Scans of a record with two fields, among many other records."""
    sets = [("set", key, field, "v") for key in make_names(n) for field in "fg"]
    return add_timestamps([("scan", "a", "f")] * n, before=sets)


def many_live_fields(n):
    """Many fields whose TTL has not expired, each read once."""
    sets = [("set_with_ttl", "k", field, "v", 10**6) for field in make_names(n)]
    return add_timestamps(sets + [("get", "k", field) for field in make_names(n)])


def long_history(n):
    """One field that is set many times, and read at every past timestamp."""
    sets = [("set", "k", "f", value) for value in make_names(n)]
    return add_timestamps([("get_at", "k", "f", at + 1) for at in range(n)], before=sets)


def many_restores(n):
    """One field that is restored many times, and read at past timestamps."""
    before = [("set", "k", "f", "v"), ("backup",), *[("restore", 2)] * n]
    return add_timestamps([("get_at", "k", "f", at) for at in range(1, n, n // 16)], before=before)


def many_writes_to_other_fields(n):
    """Reads of one field, which is set before many others."""
    sets = [("set", "k", field, "v") for field in make_names(n)]
    return add_timestamps([("get_at", "k", "a", n), ("get", "k", "a")] * 8, before=sets)


class DatabaseDrill(Drill):
    oracle = SnapshotDatabase

    def allows(self, script):
        steps = [*script.before, *script.steps]
        return (
            len(steps) <= 100_000
            and has_increasing_timestamps(script)
            and all(is_allowed_call(*step) for step in steps)
        )


def is_allowed_call(method, timestamp, *args):
    texts = [arg for arg in args if isinstance(arg, str)]
    names = texts[:1] if method == "scan" else texts[:2]
    maximum = 10**9 if method == "set_with_ttl" else timestamp
    return (
        all(names)
        and all(is_valid_string(text, (0, 20), ascii_lowercase) for text in texts)
        and all(1 <= number <= maximum for number in args[len(texts) :])
    )


class TestRecords(DatabaseDrill):
    inputs = timed_scripts(**LEVEL_1)
    edges = {
        "an empty value": add_timestamps([("set", "a", "b", ""), ("delete", "a", "b")]),
        "equal concatenations": add_timestamps([("set", "a", "bb", "x"), ("get", "ab", "b")]),
    }
    time = Budget(on=[many_records], sizes=(16, 256))


class TestScans(DatabaseDrill):
    level = 2
    inputs = timed_scripts(**LEVEL_2)
    time = Budget(on=[scans_of_small_records], sizes=(16, 256), variables=lambda _: {"f": 2})


class TestTimeToLive(DatabaseDrill):
    level = 3
    inputs = timed_scripts(**LEVEL_3)
    edges = {
        "set removes the expiry": add_timestamps(
            [("set_with_ttl", "a", "b", "x", 2), ("set", "a", "b", "y"), ("get", "a", "b")]
        ),
    }
    time = Budget(on=[many_live_fields], sizes=(16, 512))


class TestHistory(DatabaseDrill):
    level = 4
    inputs, samples = timed_scripts(**LEVEL_4), FREQUENT_RESTORES.generate_samples
    edges = {
        "a backup is restored twice": add_timestamps(
            [("set", "a", "b", "x"), ("backup",)]
            + [("restore", 2), ("get", "a", "b"), ("set", "a", "b", "y")] * 2
        ),
        "the earlier of two backups": add_timestamps(
            [("set", "a", "b", "x"), ("backup",), ("delete", "a", "b"), ("backup",)]
            + [("restore", 3), ("get", "a", "b"), ("get_at", "a", "b", 4)]
        ),
        "a later backup outlives the restore of an earlier one": add_timestamps(
            [("backup",), ("set", "a", "b", "x"), ("backup",)]
            + [("restore", 1), ("get", "a", "b"), ("restore", 3), ("get", "a", "b")]
        ),
    }
    time = Budget(on=[long_history, many_restores, many_writes_to_other_fields], sizes=(16, 512))
