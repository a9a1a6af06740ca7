"""Measure the time and space complexity of a function in any file."""

from collections.abc import Callable, Sequence

from dojo.complexity.growth import Growth
from dojo.execution.faults import StepLimitExceeded
from dojo.profiling import input_expressions, input_shapes
from dojo.profiling.space_profile import SpaceProfiler
from dojo.profiling.subject import ProfiledFunction
from dojo.profiling.time_profile import InputFailure, WorstCaseSearch
from dojo.results import ComplexityClass, FunctionProfile, StepCurve

_EXAMPLE_SIZES = (4, 8, 16)


def profile_function(
    subject: ProfiledFunction, expressions: Sequence[str], on_progress: Callable[[], None]
) -> FunctionProfile:
    """Use `expressions` as inputs, or else the types. Raise `InputFailure` if every shape fails."""
    target = subject.target
    shapes = [input_expressions.build_shape(subject, text) for text in expressions]
    shapes = shapes or input_shapes.build_shapes(target, subject.features, subject.node_class)
    search = WorstCaseSearch(subject, shapes, on_progress)
    if not (worst := search.find_worst_case()):
        raise next(search.failures[shape] for shape in shapes if shape in search.failures)
    notes = (
        [_describe_failures([*search.failures.values()], len(shapes))] if search.failures else []
    )
    space, space_shape = SpaceProfiler(search, worst).find_worst_case()
    shape, profiles = worst.candidate.shape, worst.candidate.profiles
    by_line = worst.candidate.last_profile.by_line
    for name, line in subject.runner.program.step_counter.unmodeled_calls.items():
        if by_line[line]:
            notes.append(f"{name}(), on line {line}, may do more work than is counted.")
    example_size = next((n for n in _EXAMPLE_SIZES if n in profiles), worst.sizes[0])
    steps = {n: profile.steps for n, profile in profiles.items()}
    return FunctionProfile(
        function=target.name,
        time=_convert_growth(worst.growth),
        space=_convert_growth(space),
        curve=StepCurve(target.name, shape.description, steps, dict(by_line)),
        example=subject.format_call(shape.build_arguments(example_size)),
        peak_space_shape=space_shape.description,
        notes=notes,
    )


def _convert_growth(growth: Growth | None) -> ComplexityClass | None:
    return ComplexityClass(growth.name, growth.json_name) if growth else None


def _describe_failures(failures: list[InputFailure], shape_count: int) -> str:
    error, verb = failures[0].error, "was" if len(failures) == 1 else "were"
    is_limit = isinstance(error, StepLimitExceeded)
    outcome = "exceeds the step limit" if is_limit else f"raises {type(error).__name__}"
    summary = f"{len(failures)} of {shape_count} shapes {verb} skipped."
    return f"{summary} For example, it {outcome} on {failures[0].shape.description}."
