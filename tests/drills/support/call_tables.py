"""Generate a class's scripts from a table of weighted calls, and validate their arguments."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from inspect import signature
from itertools import pairwise
from random import Random
from string import ascii_lowercase

from hypothesis import strategies as st

from dojo.drill import Script
from tests.drills.support.timelines import add_timestamps


@dataclass(frozen=True)
class CallTable:
    """`calls` maps a method to its weight, followed by the choices for each argument.

    A choice that is a tuple supplies several arguments.
    """

    calls: dict[str, tuple]
    new: Sequence[Sequence] = ()  # the choices for each argument of the constructor
    setup: Sequence[tuple] = ()  # the first steps of every script
    gaps: Sequence[int] = ()  # if given, the choices for the time between calls
    transform: Callable[[Random, Script], Script] = lambda rng, script: script

    def extend(self, **calls):
        return replace(self, calls=self.calls | calls)

    def build_strategy(self):
        return st.builds(self.build_script, st.randoms(use_true_random=False), st.integers(4, 12))

    def generate_samples(self):
        return (self.build_script(Random(seed), 50) for seed in range(25))

    def build_script(self, rng, length):
        methods = [method for method, (weight, *_) in self.calls.items() for _ in range(weight)]
        steps = [*self.setup]
        for _ in range(length):
            method = rng.choice(methods)
            steps.append((method, *_choose_arguments(rng, self.calls[method][1:])))
        new = _choose_arguments(rng, self.new)
        if not self.gaps:
            return self.transform(rng, Script(steps, new))
        gaps = [rng.choice(self.gaps) for _ in steps]
        return self.transform(rng, add_timestamps(steps, gaps, new=new))


def make_names(count):
    return ["".join(ascii_lowercase[int(digit)] for digit in str(i)) for i in range(count)]


def list_steps(script):
    return [*script.before, *script.steps]


def has_nondecreasing_timestamps(script):
    return all(earlier[1] <= later[1] for earlier, later in pairwise(list_steps(script)))


def has_valid_arguments(script, cls, **rules):
    """Whether there are at most 100,000 calls, and each argument satisfies its parameter's rule.

    A rule is a (minimum, maximum) pair or a compiled pattern.
    """
    steps = list_steps(script)
    return len(steps) <= 100_000 and all(
        _satisfies_rule(value, rules[parameter])
        for method, *args in [("__init__", *script.new), *steps]
        for parameter, value in zip(_list_parameters(cls, method), args, strict=True)
    )


def _choose_arguments(rng, choices):
    chosen = [rng.choice(each) for each in choices]
    return [value for each in chosen for value in (each if type(each) is tuple else [each])]


@cache
def _list_parameters(cls, method):
    return [*signature(getattr(cls, method)).parameters][1:]


def _satisfies_rule(value, rule):
    return rule[0] <= value <= rule[1] if type(rule) is tuple else rule.fullmatch(value)
