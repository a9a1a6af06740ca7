"""The katas that the manifests list, and where each one's files are.

A content root is a directory with `katas.toml`, `solutions/` and `tests/`.
"""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path, PureWindowsPath
from types import ModuleType
from typing import Any, Literal, NamedTuple, get_args
lazy from difflib import get_close_matches

import rtoml

from dojo.errors import DojoError, UsageError

OWN_KATAS_DIRECTORY = "my_katas"  # a content root in the workspace
_MAX_HINT_COUNT = 3

Difficulty = Literal["easy", "medium", "hard"]


class FollowUp(NamedTuple):
    question: str
    answer: str
    kata_name: str | None = None  # the kata that practices this question


class Level(NamedTuple):
    par_minutes: int
    idea: str
    hints: tuple[str, ...]


@dataclass(frozen=True)
class GradingPolicy:
    """How a kata is graded, beyond what its drill declares. The defaults are strict."""

    leetcode_conventions: bool = False  # `class Solution`, its names and its implicit imports
    lenient_result_types: bool = False  # any iterable for a list, 1 for True, 2.0 for 2
    allows_argument_mutation: bool = False
    constrained_inputs: bool = False  # the statement bounds the inputs, and `allows` is complete
    tolerates_copying: bool = False  # cheap excess growth from copying is only a remark
    accepts_interval_objects: bool = False  # with `start` and `end`, in place of pairs


_INTERVIEW_POLICY = GradingPolicy(
    leetcode_conventions=True,
    lenient_result_types=True,
    allows_argument_mutation=True,
    constrained_inputs=True,
    tolerates_copying=True,
)
POLICIES = {
    "strict": GradingPolicy(),
    "interview": _INTERVIEW_POLICY,
    "practical": replace(_INTERVIEW_POLICY, leetcode_conventions=False),
    "custom": replace(_INTERVIEW_POLICY, constrained_inputs=False, tolerates_copying=False),
    "intervals": replace(_INTERVIEW_POLICY, accepts_interval_objects=True),
}


@dataclass(frozen=True)
class Kata:
    """A kata up to one of its levels. In the catalog, that is the last."""

    name: str
    root: Path  # the content root whose manifest lists it
    topic: str
    difficulty: Difficulty
    par_minutes: int
    hints: tuple[str, ...]
    follow_ups: tuple[FollowUp, ...]
    policy: GradingPolicy
    track: str | None
    priority: int | None = None  # 1 to 3; 1 is asked most often
    rank: int | None = None  # orders the katas of one track and priority; 1 is asked most often
    lists: tuple[str, ...] = ()
    idea: str = ""  # the reference's approach, in a sentence
    terms: tuple[str, ...] = ()  # standard names of its techniques, for searching
    off_limits: tuple[str, ...] = ()
    discouraged: tuple[str, ...] = ()  # library names that do the exercise's work: a remark
    libraries: tuple[str, ...] = ()
    accepts_torch: bool = False  # an answer that imports PyTorch gets tensors for arrays
    torch_off_limits: tuple[str, ...] = ()  # PyTorch's built-ins, each in all of its spellings
    leetcode: int | None = None
    slug: str | None = None
    neetcode_slug: str | None = None  # where it differs from LeetCode's
    usual_names: Mapping[str, str] = field(default_factory=dict, hash=False)  # stub → LeetCode
    usual_globals: tuple[str, ...] = ()  # trailing parameters that LeetCode supplies as globals
    # For the complexity question: measured time → the same bound in other variables.
    equivalent_times: Mapping[str, list[str]] = field(default_factory=dict, hash=False)
    conditional_times: tuple[str, ...] = ()  # bounds that hold only under an assumption
    levels: tuple[Level, ...] = ()  # empty if there is only one
    level: int = 1  # selects the statement, the reference, the hints and the drills

    @property
    def level_count(self) -> int:
        return len(self.levels) or 1

    @property
    def solution_path(self) -> Path:
        return self.root.joinpath(*self._solution_module).with_suffix(".py")

    @property
    def approaches_path(self) -> Path:
        return self.root / "solutions" / "approaches" / self.solution_path.name

    @property
    def drill_path(self) -> Path:
        return self.root / "tests" / "drills" / f"test_{self.name}.py"

    def get_level(self, number: int) -> Kata:
        """Return the kata as it is at level `number`, which counts from 1."""
        if number == self.level:
            return self
        level = self.levels[number - 1]
        return replace(self, level=number, idea=level.idea, hints=level.hints)

    def list_levels(self) -> list[Kata]:
        """Return the kata at each level up to its own."""
        return [self.get_level(number) for number in range(1, self.level + 1)]

    def matches(self, query: str) -> bool:
        """Whether the name, slug, topic or one term has every word of `query`, as a prefix."""
        phrases = map(_split_words, (self.name, self.slug or "", self.topic, *self.terms))
        query_words = _split_words(query)
        return bool(query_words) and any(
            all(any(word.startswith(prefix) for word in words) for prefix in query_words)
            for words in phrases
        )

    def read_solution(self) -> str:
        try:
            return self.solution_path.read_text(encoding="utf-8")
        except (OSError, UnicodeDecodeError) as error:
            manifest = self.root / "katas.toml"
            raise DojoError(
                f"Cannot read the reference of [{self.name}] in {manifest}: {error}"
            ) from None

    def import_solution(self) -> ModuleType:
        return _import_file(self.root, *self._solution_module)

    def import_drill(self) -> ModuleType:
        return _import_file(self.root, "tests", "drills", f"test_{self.name}")

    @property
    def _solution_module(self) -> tuple[str, ...]:
        if self.level == self.level_count:
            return "solutions", self.name
        return "solutions", "levels", f"{self.name}_{self.level}"


class Catalog:
    """The katas of several content roots. The manifests are read on first use.

    A later root takes precedence, so an update never displaces a kata of the learner's own.
    """

    def __init__(self, roots: Iterable[Path]) -> None:
        self._roots = roots

    def get_katas(self) -> dict[str, Kata]:
        """Return every kata by name, in study order."""
        return self._katas

    def get_topics(self) -> dict[str, list[Kata]]:
        return _group_katas((kata.topic, kata) for kata in self._katas.values())

    def get_groups(self) -> dict[str, list[Kata]]:
        """Return the katas of each topic, list and track."""
        return self._groups

    def is_group(self, query: str) -> bool:
        return _normalize_name(query) in self._groups

    def find_group(self, query: str) -> str:
        """Return the name of the topic, list or track that `query` spells."""
        if not self.is_group(query):
            names = ", ".join(self._groups)
            raise UsageError(f"There is no group called {query!r}. The groups are {names}.")
        return _normalize_name(query)

    def get_kata(self, query: str) -> Kata | None:
        """Resolve `two_sum`, `Two-Sum`, `katas/two_sum.py`, or the problem's number or slug."""
        name = _normalize_name(query)
        return self._katas.get(name) or self._katas_by_alias.get(name)

    def find_kata(self, query: str) -> Kata:
        """Like `get_kata`, but raise an error with suggestions if there is none."""
        if kata := self.get_kata(query):
            return kata
        name = _normalize_name(query)
        if name in self._groups:
            raise UsageError(f"{name} is a group of katas. Name one of them: kata list {name}")
        raise UsageError(f"There is no kata called {query!r}. {self._suggest_names(name)}")

    def select_katas(self, queries: Iterable[str]) -> list[Kata]:
        """Resolve a mix of kata names and group names, without duplicates."""
        groups = (self._groups.get(_normalize_name(q)) or [self.find_kata(q)] for q in queries)
        return list(dict.fromkeys(kata for group in groups for kata in group))

    @cached_property
    def _katas(self) -> dict[str, Kata]:
        return {kata.name: kata for root in self._roots for kata in _load_manifest(root.resolve())}

    @cached_property
    def _katas_by_alias(self) -> dict[str, Kata]:
        return {
            _normalize_name(str(alias)): kata
            for kata in self._katas.values()
            for alias in filter(None, (kata.leetcode, kata.slug, kata.neetcode_slug))
        }

    @cached_property
    def _groups(self) -> dict[str, list[Kata]]:
        katas = self._katas.values()
        lists = _group_katas((name, kata) for kata in katas for name in kata.lists)
        tracks = _group_katas((kata.track, kata) for kata in katas if kata.track)
        return self.get_topics() | lists | tracks

    def _suggest_names(self, name: str) -> str:
        candidates = [*self._katas, *self._groups]
        containing = [other for other in candidates if len(name) > 1 and name in other]
        by_term = [kata.name for kata in self._katas.values() if kata.matches(name)]
        matches = [*containing, *by_term] or get_close_matches(name, candidates, cutoff=0.7)
        nearest = list(dict.fromkeys(matches))[:3]
        return f"Did you mean {' or '.join(nearest)}?" if nearest else "`kata list` shows them all."


@cache
def get_content_root() -> Path:
    """Return the root of the shipped content: inside the wheel, or else the checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "bundled" if (package / "bundled").is_dir() else package.parent


def _iter_default_roots() -> Iterator[Path]:
    """Yield the shipped root, and the enclosing workspace's if it has one."""
    yield get_content_root()
    for directory in (Path.cwd(), *Path.cwd().parents, get_content_root()):
        if (directory / OWN_KATAS_DIRECTORY / "katas.toml").exists():
            yield directory / OWN_KATAS_DIRECTORY
            return
        if (directory / ".dojo").is_dir():
            return


def find_kata_by_drill(drill_path: Path) -> Kata:
    """Look up `ROOT/tests/drills/test_NAME.py` in the manifest of ROOT."""
    roots = (parent for parent in drill_path.parents if (parent / "katas.toml").exists())
    catalog = Catalog([next(roots, get_content_root())])
    return catalog.find_kata(drill_path.stem.removeprefix("test_"))


@cache
def register_packages(root: Path) -> None:
    """Make the solutions and drills of `root` importable, in addition to the shipped ones.

    `sys.path` is not used: a root may hold a scratch heapq.py, and `tests` is a common name.
    """
    if root != get_content_root():
        register_packages(get_content_root())
    for name in ("solutions", "solutions.approaches", "tests", "tests.drills"):
        spec = ModuleSpec(name, None, is_package=True)
        package = sys.modules.setdefault(name, module_from_spec(spec))
        directory = str(root.joinpath(*name.split(".")))
        package.__path__ = list(dict.fromkeys([directory, *package.__path__]))


@cache
def _import_file(root: Path, *parts: str) -> ModuleType:
    register_packages(root)
    module, path = import_module(".".join(parts)), root.joinpath(*parts).with_suffix(".py")
    if not path.samefile(str(module.__file__)):
        raise DojoError(f"Cannot import {path}: {module.__file__} has the same module name.")
    return module


@cache
def _load_manifest(root: Path) -> list[Kata]:
    try:
        manifest = rtoml.loads((root / "katas.toml").read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise DojoError(f"{root / 'katas.toml'} is invalid: {error}") from None
    return [parse_entry(root, name, entry) for name, entry in manifest.items()]


def parse_entry(root: Path, name: str, entry: dict[str, Any]) -> Kata:
    try:
        if not isinstance(entry, dict):
            raise TypeError("it must be a table")
        fields = _derive_defaults(entry) | _freeze_lists(entry)
        fields |= _parse_levels(entry.get("levels", []))
        if fields["policy"] not in POLICIES:
            raise TypeError(f"policy must be one of {', '.join(POLICIES)}")
        fields["policy"] = POLICIES[fields["policy"]]
        fields["follow_ups"] = tuple(FollowUp(*pair) for pair in entry.get("follow_ups", ()))
        _validate_fields(kata := Kata(name, root, **fields))
        return kata
    except TypeError as error:
        raise DojoError(f"{root / 'katas.toml'}: invalid entry [{name}]: {error}") from None


def _validate_fields(kata: Kata) -> None:
    """Check the fields that a learner edits by hand in a kata of their own."""
    if kata.difficulty not in get_args(Difficulty):
        raise TypeError(f"difficulty must be one of {', '.join(get_args(Difficulty))}")
    if type(kata.par_minutes) is not int or kata.par_minutes < 1:
        raise TypeError("par_minutes must be a positive integer")
    if kata.priority not in (None, 1, 2, 3):
        raise TypeError("priority must be 1, 2 or 3")
    is_text = type(kata.hints) is tuple and all(type(hint) is str for hint in kata.hints)
    if not is_text or len(kata.hints) > _MAX_HINT_COUNT:
        raise TypeError(f"hints must be a list of at most {_MAX_HINT_COUNT} strings")


def _freeze_lists(entry: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if type(value) is list else value for key, value in entry.items()}


def _parse_levels(entries: list[dict[str, Any]]) -> dict[str, Any]:
    """Return the fields of a kata that follow from its levels, if it has any."""
    if not entries:
        return {}
    levels = tuple(Level(**_freeze_lists(entry)) for entry in entries)
    return {
        "levels": levels,
        "level": len(levels),
        "par_minutes": sum(level.par_minutes for level in levels),
        "idea": levels[-1].idea,
        "hints": levels[-1].hints,
    }


def _derive_defaults(entry: dict[str, Any]) -> dict[str, Any]:
    """Return the `policy`, `track` and `accepts_torch` of an entry that omits them."""
    topic = entry.get("topic")
    if entry.get("leetcode"):
        return {"policy": "intervals" if topic == "intervals" else "interview", "track": "coding"}
    is_ml = topic in ("machine_learning", "deep_learning")
    accepts_torch = topic == "deep_learning" and "numpy" in entry.get("libraries", ())
    return {"policy": "strict", "track": "ml" if is_ml else None, "accepts_torch": accepts_torch}


def _group_katas(pairs: Iterable[tuple[str, Kata]]) -> dict[str, list[Kata]]:
    groups: dict[str, list[Kata]] = {}
    for name, kata in pairs:
        groups.setdefault(name, []).append(kata)
    return groups


def _split_words(text: str) -> list[str]:
    """Lower-case words without a plural or possessive s, so that "Kahn's" finds "kahn"."""
    words = re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", text.lower()))
    return [word.removesuffix("s") if len(word) > 3 else word for word in words]


def _normalize_name(query: str) -> str:
    file_name = PureWindowsPath(query.strip()).name.lower()  # splits at either kind of slash
    return file_name.removesuffix(".py").replace("-", "_").replace(" ", "_")


# As in `random`, the module's functions are the methods of a default instance.
_DEFAULT_CATALOG = Catalog(_iter_default_roots())
get_katas = _DEFAULT_CATALOG.get_katas
get_topics = _DEFAULT_CATALOG.get_topics
get_groups = _DEFAULT_CATALOG.get_groups
is_group = _DEFAULT_CATALOG.is_group
find_group = _DEFAULT_CATALOG.find_group
get_kata = _DEFAULT_CATALOG.get_kata
find_kata = _DEFAULT_CATALOG.find_kata
select_katas = _DEFAULT_CATALOG.select_katas
