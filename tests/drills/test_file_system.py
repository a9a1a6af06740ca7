import re
from string import ascii_lowercase

from dojo.drill import Budget, Drill, Script
from solutions.approaches.file_system import FlatFileSystem
from tests.drills.support.arrays import is_valid_string
from tests.drills.support.guided_scripts import guided_scripts, list_steps

ABSOLUTE_PATH = re.compile(r"/|(/[a-z]{1,20})+")
ANY_PATH = re.compile(r"([a-z]{0,20}|\.\.?)(/([a-z]{0,20}|\.\.?))*")
PATTERN = re.compile(r"(/\*\*|/([a-z?]|\*(?!\*))+)+")
NAMES = ["a", "a", "b", "ab"]
CONTENTS = ["x", "y", ""]


def make_absolute_path(rng):
    return "/" + "/".join(rng.choices(NAMES, k=rng.choice([0, 1, 1, 1, 2, 2, 2, 2, 3, 3])))


def make_any_path(rng):
    components = rng.choices([*NAMES * 3, ".", "..", "..", ""], k=rng.choice([1, 1, 2, 2, 3]))
    return rng.choice(["", "", "/"]) + "/".join(components) or "."


def make_pattern(rng):
    components = ["a", "b", "*", "*", "?", "a*", "*b", "?*", "**", "**", "**"]
    return "/" + "/".join(rng.choices(components, k=rng.randint(1, 3)))


def list_basic_calls(paths):
    return [
        *[("make_directory", paths)] * 3,
        *[("write_file", paths, CONTENTS), ("read_file", paths), ("list_directory", paths)] * 2,
        ("remove", paths),
    ]


LEVEL_1 = list_basic_calls(make_absolute_path)
LEVEL_2 = [
    *list_basic_calls(make_any_path),
    ("make_directory", make_absolute_path),
    *[("change_directory", make_any_path), ("move", make_any_path, make_any_path)] * 2,
    ("get_working_directory",),
]
LEVEL_3 = [*LEVEL_2, *[("make_link", make_any_path, make_any_path)] * 4]
LEVEL_4 = [*LEVEL_3, *[("make_directory", make_absolute_path), *[("glob", make_pattern)] * 2] * 4]


def make_directories(*paths):
    return [("make_directory", path) for path in paths]


def make_large_directory(n):
    names = ("".join(ascii_lowercase[int(digit)] for digit in str(i)) for i in range(n))
    return make_directories("/a", "/a/a", *(f"/a/a/{name}" for name in names))


def large_moves(n):
    """A directory with many entries that is moved back and forth."""
    return Script([("move", "/a", "/b"), ("move", "/b", "/a")] * 8, before=make_large_directory(n))


def moves_among_many_siblings(n):
    """An entry that is renamed back and forth, in a directory with many entries."""
    steps = [("move", "/a/a/b", "/a/a/z"), ("move", "/a/a/z", "/a/a/b")]
    return Script(steps * 8, before=make_large_directory(n))


def narrow_patterns(n):
    """Patterns that exclude a directory with many entries."""
    before = [*make_large_directory(n), *make_directories("/a/b", "/a/b/c")]
    return Script([("glob", "/a/b/*"), ("glob", "/*/b*/c")] * 4, before=before)


def make_link_chain(length):
    names = ascii_lowercase[: length + 1]
    links = [("make_link", name, target) for name, target in zip(names, names[1:])]
    return Script([*links, ("write_file", names[-1], "x"), ("read_file", "a")])


class FileSystemDrill(Drill):
    oracle = FlatFileSystem
    draws = 60

    def allows(self, script):
        steps = list_steps(script)
        return len(steps) <= 100_000 and all(self.is_allowed_call(*step) for step in steps)

    def is_allowed_call(self, method, *paths):
        if method == "write_file" and not is_valid_string(paths[1], (0, 20)):
            return False
        syntax = PATTERN if method == "glob" else ABSOLUTE_PATH if self.level == 1 else ANY_PATH
        paths = paths[:1] if method == "write_file" else paths
        return all(1 <= len(path) <= 200 and syntax.fullmatch(path) for path in paths)


class TestEntries(FileSystemDrill):
    inputs = guided_scripts(FlatFileSystem, LEVEL_1)
    edges = {
        "one name is a prefix of another": Script(
            make_directories("/a", "/ab", "/ab/b")
            + [("list_directory", "/a"), ("remove", "/a"), ("list_directory", "/ab")]
        ),
        "a removed directory is created again": Script(
            [*make_directories("/a", "/a/b"), ("write_file", "/a/b/c", "x"), ("remove", "/a")]
            + [*make_directories("/a", "/a/b"), ("read_file", "/a/b/c")]
        ),
        "the root": Script([("remove", "/"), ("make_directory", "/"), ("write_file", "/", "x")]),
    }


class TestRelativePaths(FileSystemDrill):
    level = 2
    inputs = guided_scripts(FlatFileSystem, LEVEL_2)
    edges = {
        "an ancestor of the working directory": Script(
            [*make_directories("a", "a/b", "ab"), ("change_directory", "a/b"), ("remove", "/a")]
            + [("move", "/a", "c"), ("move", "/a", "/ab/c"), ("get_working_directory",)]
            + [("list_directory", "../..")]
        ),
        "a sibling whose name is a prefix": Script(
            [*make_directories("a", "ab"), ("change_directory", "ab"), ("move", "/a", "/b")]
            + [("get_working_directory",), ("move", "/b", "/a"), ("remove", "/a")]
        ),
        "components after a file": Script(
            [("write_file", "a", "x"), *(("read_file", path) for path in ["a/", "a/.", "a/../a"])]
        ),
        "a path that ends in a dot": Script(
            make_directories("a", "a/b")
            + [("move", "a/.", "c"), ("remove", "c/b/.."), ("list_directory", "/")]
        ),
    }
    time = Budget(
        on=[large_moves, moves_among_many_siblings], sizes=(16, 256), variables=lambda _: {"d": 2}
    )


class TestLinks(FileSystemDrill):
    level = 3
    inputs = guided_scripts(FlatFileSystem, LEVEL_3)
    edges = {
        "a chain of 8 links": make_link_chain(8),
        "a chain of 9 links": make_link_chain(9),
        "one link is followed many times": Script(
            [("make_link", "a", "."), *(("list_directory", "a/" * count) for count in (2, 8, 9))]
        ),
        "links in a target count too": Script(
            [("make_link", "a", "."), ("make_link", "b", "a/a/a")]
            + [("list_directory", "b/b"), ("list_directory", "b/b/a")]
        ),
        "each path of a move has its own count": Script(
            [
                ("make_link", "a", "/"),
                ("make_directory", "b"),
                ("move", "a/" * 5 + "b", "a/" * 5 + "c"),
            ]
        ),
        "the parent of a linked directory": Script(
            [*make_directories("a", "a/b"), ("make_link", "c", "a/b"), ("list_directory", "c/..")]
            + [("move", "a", "c/d"), ("change_directory", "c"), ("get_working_directory",)]
        ),
        "a relative link is moved": Script(
            [("make_directory", "a"), ("write_file", "b", "x"), ("write_file", "a/b", "y")]
            + [("make_link", "c", "b"), ("read_file", "c"), ("move", "c", "a/c")]
            + [("write_file", "a/c", "z"), ("read_file", "a/b"), ("read_file", "b")]
        ),
        "a link to the working directory is removed": Script(
            [("make_link", "a", "/"), ("remove", "a/"), ("list_directory", "/")]
        ),
        "a dangling target behind another link": Script(
            [("make_link", "a", "/"), ("make_link", "b", "a/c")]
            + [("write_file", "b", "x"), ("make_directory", "b"), ("write_file", "a/c", "x")]
        ),
    }


class TestGlob(FileSystemDrill):
    level = 4
    inputs = guided_scripts(FlatFileSystem, LEVEL_4)
    edges = {
        "several ways to match": Script(
            make_directories("a", "a/a", "a/a/a", "a/a/a/b", "ab")
            + [("glob", pattern) for pattern in ["/**/a/**", "/**/**", "/**/b", "/a?a"]]
        ),
        "wildcards that need backtracking": Script(
            make_directories("a", "aab", "abab", "aba")
            + [("glob", pattern) for pattern in ["/*ab", "/a*a", "/*a*b*", "/a?", "/?*?"]]
        ),
    }
    time = Budget(on=[narrow_patterns], sizes=(16, 256), variables=lambda _: {"k": 4})
