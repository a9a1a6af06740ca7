"""The assertions that drills use."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from random import Random
from typing import Any

from dojo.execution.faults import RNG_NOTE, Fault
from dojo.values.comparison import describe_difference, is_close, is_equal
from dojo.values.formatting import show

_CHERNOFF_EXPONENT = 19.2  # 2 * exp(-19.2) < 1e-8


def expect(got: Any, expected: Any, why: str = "") -> None:
    """The two are equal. `why` names the broken rule where the values do not show it."""
    if not is_equal(got, expected):
        raise build_wrong_answer_fault(got, expected, why)


def expect_close(got: Any, expected: Any, why: str = "", *, tolerance: float = 1e-9) -> None:
    """Numbers, or mappings, sequences and arrays of them, agree relatively or absolutely."""
    if not is_close(got, expected, tolerance):
        raise build_wrong_answer_fault(got, expected, why, tolerance)


def expect_error(
    kind: type[Exception], function: Callable[..., Any], /, *args: Any, **kwargs: Any
) -> None:
    """`function(*args, **kwargs)` raises `kind`."""
    try:
        result = function(*args, **kwargs)
    except kind:
        return
    except Exception as other:
        other.add_note(f"The statement asks for {kind.__name__} here.")
        raise
    raise Fault("answer", "wrong answer", expected=f"raises {kind.__name__}", got=show(result))


def expect_reproducible(run: Callable[[Any], Any], seeded: Callable[[int], Any] = Random) -> None:
    """`run(rng)` depends on `rng` and on nothing else. Give it many possible results."""
    first, repeated, other = (run(seeded(seed)) for seed in (1, 1, 2))
    if not is_close(first, repeated):
        raise Fault("answer", "wrong answer: equal seeds give different results", RNG_NOTE)
    # The global generator is seeded before each call, so only another seed shows its use.
    if is_close(first, other) and all(is_close(first, run(seeded(s))) for s in range(3, 8)):
        raise Fault("answer", "wrong answer: the result does not depend on `rng`", RNG_NOTE)


def check_chance(event: str, happened: Sequence[bool], chance: float) -> None:
    """`event` has probability `chance`. A correct attempt fails less than once in 10⁸."""
    trial_count, frequency = len(happened), sum(happened) / len(happened)
    chance = min(max(chance, 1e-12), 1 - 1e-12)
    outcomes = [(frequency, chance), (1 - frequency, 1 - chance)]
    kl_divergence = sum(q * math.log(q / p) for q, p in outcomes if q)
    assert trial_count * kl_divergence < _CHERNOFF_EXPONENT, (
        f"{event} in {frequency:.0%} of {trial_count} trials; "
        f"the expected probability is {chance:.0%}"
    )


def check_distribution(call: str, draws: Sequence[Any], weights: Mapping[Any, float]) -> None:
    """`draws`, the results of `call`, are independent and follow `weights`."""
    values, total = list(weights), sum(weights.values())
    for draw in draws:
        assert draw in values, f"{call} returns {show(draw)}, which is not one of {show(values)}"
    for value, weight in weights.items():
        check_chance(f"{call} returns {show(value)}", [x == value for x in draws], weight / total)
    # The pairs are disjoint, so that they are independent trials.
    are_equal = [first == second for first, second in zip(draws[::2], draws[1::2])]
    repeat_chance = sum((weight / total) ** 2 for weight in weights.values())
    check_chance(f"{call} repeats its previous result", are_equal, repeat_chance)


def in_any_order(groups: Iterable[Iterable[Any]]) -> list[list[Any]]:
    return sorted(map(sorted, groups))


def build_wrong_answer_fault(
    got: Any,
    expected: Any,
    why: str = "",
    tolerance: float = 0,
    canonical: tuple[Any, Any] | None = None,
) -> Fault:
    notes = describe_difference(got, expected, tolerance, canonical)
    headline = f"wrong answer: {why}" if why else "wrong answer"
    return Fault("answer", headline, *notes, expected=show(expected), got=show(got))


def accepts(function: Callable[..., Any]) -> Callable[[tuple[Any, ...]], bool]:
    """Return a filter for `inputs` that drops the cases on which `function` raises."""

    def is_accepted(case: tuple[Any, ...]) -> bool:
        try:
            function(*deepcopy(case))
        except Exception:
            return False
        return True

    return is_accepted
