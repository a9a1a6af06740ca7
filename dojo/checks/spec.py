"""What a drill declares, as immutable data. docs/drills.md explains each fact."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cache
from typing import Any

from dojo.content.catalog import Kata
from dojo.generators.strategies import Strategy
from dojo.values.calls import Call, Run

type Shape = Callable[..., Any]

_SIZE_COUNT = 5
_PIVOT_ADVICE = "Randomize the pivot or the input order, and partition three ways if values repeat."


@dataclass(frozen=True)
class Budget:
    """A complexity bound, and the input shapes and sizes on which it is checked."""

    formula: str = ""  # the statement's first, by default
    _: KW_ONLY
    on: Sequence[Shape]
    worst_case: Sequence[Shape] = ()  # if `on` is the average case; these earn only a remark
    advice: str = _PIVOT_ADVICE  # ends that remark
    sizes: tuple[int, int] = (256, 4096)
    variables: Callable[..., dict[str, float]] | None = None
    slack: float = 3
    strict: bool = False
    stack: str = ""
    noise_bytes: int = 1024  # the growth allowed under a space budget of O(1)
    asymptotic: bool = True  # False if the shapes grow a bounded quantity, such as the alphabet

    @property
    def input_sizes(self) -> list[int]:
        """A geometric sequence from the first of `sizes` to the second."""
        small, large = self.sizes
        exponents = (index / (_SIZE_COUNT - 1) for index in range(_SIZE_COUNT))
        return sorted({round(small * (large / small) ** exponent) for exponent in exponents})


@dataclass(frozen=True, eq=False, kw_only=True)
class DrillSpec:
    kata: Kata
    name: str  # of the drill's class
    target: str  # the name of the function or class under test
    inputs: Strategy | None
    draw_count: int
    edges: Mapping[str, Any]
    generate_samples: Callable[[], Iterable[Any]]
    allows: Callable[..., bool] | None  # None if the drill does not state its constraints
    oracle: Any
    canonical: Callable[[Any], Any] | None
    tolerance: float
    check: Callable[..., None] | None  # called with a CallRecorder, the result and the arguments
    differentiable: bool | Sequence[str]  # in every float array, or in the named parameters
    build_call: Callable[..., Call]
    get_outcome: Callable[[Run], Any]
    has_custom_call: bool
    has_custom_outcome: bool
    is_concurrent: bool  # its cases are scenarios, which run only under the scheduler
    in_place: bool
    may_change: bool
    raises: tuple[type[Exception], ...]
    malformed: Mapping[str, Any]
    step_limit: float | None
    time_budgets: Sequence[Budget]
    space_budgets: Sequence[Budget]
    best_time: str
    least_space: str
    large: Mapping[Shape, int]

    def get_error_class(self, error: Exception) -> type[Exception]:
        """Return the class in `raises` that `error` is an instance of."""
        return next(cls for cls in self.raises if isinstance(error, cls))

    def returns_value(self, name: str) -> bool:
        """Whether the target, or its method `name`, is annotated with a result other than None."""
        return _has_result(self, name)


@cache
def _has_result(spec: DrillSpec, method_name: str) -> bool:
    target = getattr(spec.kata.import_solution(), spec.target)
    function = getattr(target, method_name) if isinstance(target, type) else target
    return function.__annotations__.get("return") is not None
