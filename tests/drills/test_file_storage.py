import re
from dataclasses import replace

from dojo.drill import Budget, Drill, Script
from solutions.approaches.file_storage import ListStorage
from tests.drills.support.call_tables import CallTable, has_valid_arguments, make_names

RULES = {
    **dict.fromkeys(["name", "source", "target"], re.compile("[a-z/.]{1,20}")),
    **dict.fromkeys(["size", "quota"], (0, 10**9)),
    "prefix": re.compile("[a-z/.]{0,20}"),
    "user": re.compile("[a-z]{1,20}"),
    "k": (1, 100_000),
    "backup_id": (1, 10**9),
}
NAMES = ["a", "ab", "a/b", "a.b", "b", "ba"]
SIZES = [0, 1, 2, 2, 3, 10]
USERS = ["u", "u", "u", "v", "v", "admin"]

LEVEL_1 = CallTable(
    {
        "add_file": (2, NAMES, SIZES),
        "get_size": (1, NAMES),
        "copy_file": (3, NAMES, NAMES),
        "delete_file": (3, NAMES),
    }
)
LEVEL_2 = LEVEL_1.extend(find_largest=(3, ["", "", "a", "a/", "a.", "b"], [1, 2, 3, 9]))
LEVEL_3 = replace(LEVEL_2, setup=[("add_user", "u", 7), ("add_user", "v", 4)]).extend(
    add_file=(1, NAMES, SIZES),
    add_user=(1, USERS, [0, 5]),
    get_free_space=(2, USERS),
    upload_file=(7, USERS, NAMES, SIZES),
    set_quota=(2, USERS, [0, 2, 3, 4, 6, 12]),
)
LEVEL_4 = replace(
    LEVEL_3.extend(backup=(2, USERS), restore=(5, [1, 1, 1, 2, 2, 3, 4])),
    setup=[
        *LEVEL_3.setup,
        *[("upload_file", "u", name, size) for name, size in [("ba", 2), ("ab", 2), ("b", 3)]],
    ],
)


def many_files(n):
    """Many files that are added, copied, read and deleted."""
    names = make_names(n)
    steps = [("add_file", name, 1) for name in names]
    for name in names:
        steps += [("copy_file", name, f"{name}.z"), ("get_size", name), ("delete_file", name)]
    return Script(steps)


def ranking_of_all_files(n):
    """A ranking of all the files."""
    steps = [("add_file", name, i * 7919 % 101) for i, name in enumerate(make_names(n))]
    return Script([("find_largest", "", n)], before=steps)


def make_uploads(user, count):
    uploads = [("upload_file", user, name, i % 7) for i, name in enumerate(make_names(count))]
    return [("add_user", user, 10**9), *uploads]


def many_files_of_one_user(n):
    """Uploads, copies and deletions by a user who has many files."""
    steps = [("upload_file", "u", "x", 1), ("copy_file", "x", "y"), ("get_free_space", "u")]
    steps += [("delete_file", "x"), ("delete_file", "y")]
    return Script(steps * 4, before=make_uploads("u", n))


def small_backups(n):
    """Backups and restores of one file, while another user has many."""
    before = [*make_uploads("v", n), ("add_user", "u", 1), ("upload_file", "u", "x", 1)]
    return Script([("backup", "u"), ("restore", 1)] * 4, before=before)


def large_backup(n):
    """A backup and a restore of many files."""
    return Script([("backup", "u"), ("restore", 1)], before=make_uploads("u", n))


class StorageDrill(Drill):
    oracle = ListStorage
    draws = 15

    def allows(self, script):
        return has_valid_arguments(script, ListStorage, **RULES)


class TestFiles(StorageDrill):
    inputs, samples = LEVEL_1.build_strategy(), LEVEL_1.generate_samples
    time = Budget(on=[many_files], sizes=(8, 128))


class TestLargestFiles(StorageDrill):
    level = 2
    inputs, samples = LEVEL_2.build_strategy(), LEVEL_2.generate_samples
    time = Budget(on=[ranking_of_all_files], sizes=(16, 256))


class TestQuotas(StorageDrill):
    level = 3
    inputs, samples = LEVEL_3.build_strategy(), LEVEL_3.generate_samples
    edges = {
        "a file with no owner has no limit": Script(
            [("add_file", "a", 10**9), ("copy_file", "a", "b"), ("get_free_space", "admin")]
        ),
    }
    time = Budget(on=[many_files_of_one_user], sizes=(16, 256))


class TestBackups(StorageDrill):
    level = 4
    inputs, samples = LEVEL_4.build_strategy(), LEVEL_4.generate_samples
    edges = {
        "a restore under a lower quota": Script(
            [("add_user", "u", 20)]
            + [("upload_file", "u", name, size) for name, size in zip("dcbae", [1, 3, 3, 9, 2])]
            + [("backup", "u"), ("set_quota", "u", 4), ("restore", 1), ("find_largest", "", 9)]
            + [("set_quota", "u", 20), ("restore", 1)]
        ),
        "a saved file that no longer fits": Script(
            [("add_user", "u", 3), ("upload_file", "u", "a", 1), ("upload_file", "u", "b", 2)]
            + [("backup", "u"), ("set_quota", "u", 2), ("restore", 1), ("get_size", "a")]
        ),
        "a name is taken, and then freed": Script(
            [("add_user", "u", 5), ("upload_file", "u", "a", 2), ("backup", "u")]
            + [("delete_file", "a"), ("add_file", "a", 2), ("restore", 1), ("get_free_space", "u")]
            + [("delete_file", "a"), ("restore", 1)] * 2
        ),
    }
    time = [
        Budget(on=[large_backup], sizes=(16, 256)),
        Budget(on=[small_backups], sizes=(16, 256), variables=lambda _: {"f": 2}),
    ]
