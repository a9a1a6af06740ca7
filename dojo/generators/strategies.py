"""Describe the inputs of a function or a class, and let Hypothesis draw and shrink them."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any

import hypothesis
import platformdirs
from hypothesis import strategies as st
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.errors import NoSuchExample
from hypothesis.internal.conjecture import providers
from hypothesis.internal.constants_ast import Constants

Strategy = st.SearchStrategy[Any]
Step = tuple[Any, ...]  # a method's name, and then its arguments

# Hypothesis draws literals from every loaded module, and has no setting to disable that.
assert hasattr(providers, "_get_local_constants"), "Hypothesis has no _get_local_constants"
_NO_CONSTANTS = Constants()
providers._get_local_constants = lambda: _NO_CONSTANTS

# Hypothesis caches its Unicode tables, by default in the current directory.
set_hypothesis_home_dir(platformdirs.user_cache_path("kata-dojo") / "hypothesis")


@dataclass(frozen=True)
class Script:
    """Construct an object from the arguments `new`, and call its methods."""

    steps: Sequence[Step]
    new: Sequence[Any] = ()
    before: Sequence[Step] = ()  # executed first, and not counted against a budget


def arguments(*strategies: Strategy) -> Strategy:
    """Cases with an argument from each strategy."""
    return st.tuples(*strategies)


def scripts(*, new: Sequence[Strategy] = (), **methods: Sequence[Strategy]) -> Strategy:
    """Scripts that call these methods, with arguments from these strategies."""
    step = st.one_of(*(st.tuples(st.just(name), *args) for name, args in methods.items()))
    # Hypothesis favors short lists, and most faults of a structure need a few steps to show.
    steps = st.lists(step, min_size=1, max_size=6) | st.lists(step, min_size=7, max_size=16)
    return st.builds(Script, steps, st.tuples(*new))


def draw_examples(strategy: Strategy, count: int, seed: int = 0) -> list[Any]:
    """The same values on every run and machine."""
    examples: list[Any] = []
    find_minimal_example(strategy, count, examples.append, seed)
    return examples


def find_minimal_example(
    strategy: Strategy, count: int, predicate: Callable[[Any], object], seed: int = 0
) -> Any:
    """Shrink the first value of `draw_examples` that satisfies `predicate`, or return None."""
    settings = hypothesis.settings(
        hypothesis.settings.get_profile("default"),
        max_examples=count,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],
        verbosity=hypothesis.Verbosity.quiet,
    )
    with suppress(NoSuchExample):
        return hypothesis.find(
            strategy, lambda value: bool(predicate(value)), settings=settings, random=Random(seed)
        )
    return None
