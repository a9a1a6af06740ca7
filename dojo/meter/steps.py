"""Count steps by line, enforce the step limit, and record why built-ins were charged."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto
from functools import cached_property
from operator import mul
from typing import NamedTuple

# An inexact limit approximates time. A built-in does many steps in the time of one statement,
# while each call into the meter takes as long as several statements.
_BUILTIN_SPEEDUP = 25
_HOOK_OVERHEAD = 2
_CHARGE_OVERHEAD = 16

CHECK_MASK = 511  # a repeating block checks the limit whenever these bits of its hit count are 0


class CostCategory(IntEnum):  # an int hashes in C, and every charge hashes its reason
    OTHER = auto()
    MATERIALIZATION = auto()  # stores every item of an iterable
    LOG_FACTOR = auto()  # a sort, a heap operation or a binary search
    MATRIX_PRODUCT = auto()
    DECOMPOSITION = auto()
    LONG_INTEGER = auto()  # a product that is longer than a few words, but is charged no steps
    HUGE_INTEGER = auto()  # arithmetic that is charged by bit length


class Transfer(IntEnum):
    """How an operation moves items without examining them."""

    COPY = auto()
    SHIFT = auto()
    RELAY = auto()  # from a generator to the one that delegates to it


class CostReason(NamedTuple):
    text: str  # for display only: logic reads the other fields
    category: CostCategory = CostCategory.OTHER
    transfer: Transfer | None = None
    item_bytes: int = 8  # that one step of a transfer moves


RELAY = CostReason("Each item passes through every enclosing generator.", transfer=Transfer.RELAY)


type BuiltinSteps = dict[tuple[int, CostReason], int]  # by line and reason


class StepLimitReached(BaseException):
    """Not an `Exception`, so that few handlers swallow it."""


@dataclass
class BlockLayout:
    """The source lines of an instrumented program's counters and hooks."""

    blocks: list[tuple[int, ...]] = field(default_factory=list)  # the lines of each basic block
    loops: dict[int, range] = field(default_factory=dict)  # a body's first block → the loop's lines
    hooks: Counter[int] = field(default_factory=Counter)  # by line
    relay_blocks: set[int] = field(default_factory=set)  # of `for x in generator(): yield x`


class StepCounter:
    def __init__(self, layout: BlockLayout) -> None:
        self.layout = layout
        self.hits = [0] * len(layout.blocks)  # the program increments this list in place
        self.called_builtins: dict[str, int] = {}  # name → line, for those that have a cost rule
        self.unmodeled_calls: dict[str, int] = {}  # name → line, where work may be uncounted
        self._exact_weights = [len(lines) for lines in layout.blocks]
        self._time_weights = [
            len(lines) + _HOOK_OVERHEAD * sum(layout.hooks[line] for line in set(lines))
            for lines in layout.blocks
        ]
        self.reset(float("inf"))

    def reset(self, limit: float, *, exact: bool = False) -> None:
        """Count from zero. `limit` approximates time, or is a step count if `exact`.

        The program may exceed it by a few hundred loop iterations, deterministically.
        """
        self.hits[:] = [0] * len(self.hits)
        self.builtin_steps: BuiltinSteps = {}
        self.limit = self._charge_limit = limit
        self.is_exhausted = False
        self._charged_steps = 0
        self._is_exact = exact

    @property
    def used_steps(self) -> int:
        weights = self._exact_weights if self._is_exact else self._time_weights
        return self._charged_steps + int(sum(map(mul, self.hits, weights)))

    def check_limit(self) -> bool:
        remaining = self.limit - self.used_steps
        self._charge_limit = self._charged_steps + remaining
        if remaining < 0:
            self.is_exhausted = True
            raise StepLimitReached
        return True

    def count_block(self, block: int) -> int:
        """Count a block from inside an expression. The result is always true."""
        self.hits[block] += 1
        return self.hits[block] & CHECK_MASK or self.check_limit()

    def charge_steps(
        self, line: int, steps: int, reason: CostReason, speedup: int = _BUILTIN_SPEEDUP
    ) -> None:
        """Add the `steps` of a built-in, which does `speedup` of them in a statement's time."""
        key, builtin_steps = (line, reason), self.builtin_steps
        builtin_steps[key] = builtin_steps.get(key, 0) + steps
        self._charged_steps += steps if self._is_exact else _CHARGE_OVERHEAD + steps // speedup
        if self._charged_steps > self._charge_limit:
            self.check_limit()

    def charge_overhead(self, steps: int) -> None:
        """Count time that does not grow with the input. Only an inexact limit includes it."""
        self._charged_steps += 0 if self._is_exact else steps

    def find_runaway_loop(self, running_lines: list[int]) -> int | None:
        """The first line of the outermost hot loop that contains one of `running_lines`."""
        iterations = {lines: self.hits[block] for block, lines in self.layout.loops.items()}
        threshold = max(200, max(iterations.values(), default=0) // 100)
        hot_loops = [lines for lines, count in iterations.items() if count >= threshold]
        for line in running_lines:
            if starts := [lines.start for lines in hot_loops if line in lines]:
                return min(starts)
        return None


@dataclass(frozen=True)
class StepProfile:
    """A snapshot of a `StepCounter` after one run at input size `n`."""

    n: int
    finished: bool
    layout: BlockLayout = field(repr=False)
    hits: list[int] = field(repr=False)
    builtin_steps: BuiltinSteps = field(repr=False)

    @classmethod
    def from_counter(cls, counter: StepCounter, n: int = 0) -> StepProfile:
        hits, builtin_steps = counter.hits.copy(), counter.builtin_steps.copy()
        return cls(n, not counter.is_exhausted, counter.layout, hits, builtin_steps)

    @cached_property
    def by_line(self) -> Counter[int]:
        steps: Counter[int] = Counter()
        for lines, hit_count in zip(self.layout.blocks, self.hits):
            for line in lines:
                steps[line] += hit_count
        for (line, _), step_count in self.builtin_steps.items():
            steps[line] += step_count
        return +steps

    @property
    def steps(self) -> int:
        return self.by_line.total()

    @property
    def weighted_steps(self) -> int:
        """The steps, with those of built-ins discounted for their speed."""
        builtin_steps = sum(self.builtin_steps.values())
        return self.steps - builtin_steps + builtin_steps // _BUILTIN_SPEEDUP

    @property
    def hottest_line(self) -> int | None:
        return max(self.by_line, key=self.by_line.__getitem__, default=None)

    def count_executions(self, line: int) -> int:
        """At least 1, so that it can be a divisor."""
        return max(1, sum(n for lines, n in zip(self.layout.blocks, self.hits) if line in lines))

    def has_cost(self, category: CostCategory) -> bool:
        return any(reason.category is category for _, reason in self.builtin_steps)

    def exclude_cost(self, category: CostCategory) -> StepProfile:
        rest = {key: n for key, n in self.builtin_steps.items() if key[1].category is not category}
        return StepProfile(self.n, self.finished, self.layout, self.hits, rest)

    @cached_property
    def transfers(self) -> BuiltinSteps:
        """The items that were copied, shifted or relayed."""
        counts = Counter({key: n for key, n in self.builtin_steps.items() if key[1].transfer})
        for block in self.layout.relay_blocks:
            counts[self.layout.blocks[block][0], RELAY] += self.hits[block]
        return +counts

    def exclude_transfers(self) -> StepProfile:
        hits = [0 if block in self.layout.relay_blocks else n for block, n in enumerate(self.hits)]
        rest = {key: n for key, n in self.builtin_steps.items() if not key[1].transfer}
        return replace(self, hits=hits, builtin_steps=rest)

    def explain_line(self, line: int) -> str:
        """Why `line` is expensive: the work of a built-in, or else its step count."""
        steps = f"{self.by_line[line]:,} steps" + ("" if self.finished else " and counting")
        return self.describe_builtin_cost(line) or f"This line takes {steps}."

    def describe_builtin_cost(self, line: int) -> str:
        """What a built-in does on `line`, if built-ins take most of that line's steps."""
        costs = [
            (steps, key[1].text) for key, steps in self.builtin_steps.items() if key[0] == line
        ]
        return max(costs)[1] if 2 * sum(steps for steps, _ in costs) > self.by_line[line] else ""


def has_growing_copies(profiles: Sequence[StepProfile]) -> bool:
    """Whether the copies that some line makes get longer with the input."""
    if not profiles:
        return False
    first, last = profiles[0], profiles[-1]
    for (line, reason), step_count in last.builtin_steps.items():
        if reason.transfer is Transfer.COPY or reason.category is CostCategory.MATERIALIZATION:
            before = first.builtin_steps.get((line, reason), 0) / first.count_executions(line)
            if step_count / last.count_executions(line) > 2 * max(before, 1):
                return True
    return False


def get_step_series(profiles: Sequence[StepProfile]) -> list[list[int]]:
    """The total steps at each input size, then those of each sort, search or matrix operation.

    A log factor or a cubic term shows in its own series even if lower-order work dilutes the total.
    """
    last = profiles[-1]
    superlinear = CostCategory.LOG_FACTOR, CostCategory.MATRIX_PRODUCT
    keys = [
        (line, reason)
        for (line, reason), step_count in last.builtin_steps.items()
        if reason.category is CostCategory.DECOMPOSITION
        or (reason.category in superlinear and 20 * step_count > last.steps)
    ]
    series = [[profile.builtin_steps.get(key, 0) for profile in profiles] for key in keys]
    return [[profile.steps for profile in profiles], *filter(all, series)]
