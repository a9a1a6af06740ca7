"""Immutable records of the calls to an attempt, and of their results."""

from dataclasses import dataclass, replace
from typing import Any

from dojo.meter.steps import StepProfile

type Arguments = tuple[Any, ...]


@dataclass(frozen=True, eq=False, init=False, slots=True)
class Call:
    """The name of a function, class or method, and its arguments. An attempt receives copies.

    An argument that is a `Call` itself stands for its result.
    """

    name: str
    args: tuple[Any, ...]
    kwargs: dict[str, Any]

    def __init__(self, name: str, /, *args: Any, **kwargs: Any) -> None:
        object.__setattr__(self, "name", name)
        object.__setattr__(self, "args", args)
        object.__setattr__(self, "kwargs", kwargs)


# A call of a function; or of a class, and then of the methods of the object that it made.
Calls = tuple[Call, ...]


@dataclass(frozen=True, eq=False)
class Shown:
    """An argument that is passed as it is, and shown as `code`."""

    code: str
    value: Any


@dataclass(frozen=True, eq=False)
class Run:
    """The result of executing `calls`. Executing them again gives the same result."""

    calls: Calls  # only those that were started
    results: tuple[Any, ...]  # an exception that was expected stands as its call's result
    error: BaseException | None  # raised by the last call, which then has no result
    arguments: tuple[tuple[Any, ...], ...]  # each call's, as the attempt left them
    prints: str = ""
    step_profile: StepProfile | None = None  # the steps by line; the oracle's run has none

    @property
    def result(self) -> Any:
        return None if self.error else self.results[-1]

    @property
    def after(self) -> tuple[Any, ...]:
        return self.arguments[-1]

    @property
    def members(self) -> list[str]:
        """What was called, as `function` or `Class.method`."""
        first, *methods = self.calls
        if not first.name[0].isupper():
            return [*(arg.name for arg in first.args if type(arg) is Call), first.name]
        return [f"{first.name}.{name}" for name in ("__init__", *(m.name for m in methods))]

    def truncate_after(self, index: int) -> Run:
        """Return the run up to and including the call at `index`."""
        end = slice(index + 1)
        calls, results, arguments = self.calls[end], self.results[end], self.arguments[end]
        return replace(self, calls=calls, results=results, arguments=arguments, error=None)
