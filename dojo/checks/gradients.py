"""Check that gradients flow through a PyTorch answer. Importing this module imports PyTorch.

Each array is moved in one random direction, so finite differences take four calls for each.
"""

import ast
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch.overrides import TorchFunctionMode

from dojo.checks.cases import Case, get_cases
from dojo.checks.context import GradingContext, attach_run
from dojo.checks.spec import DrillSpec
from dojo.execution.arguments import iterate_leaves, name_arguments
from dojo.execution.attempt import Attempt, get_given_classes
from dojo.execution.faults import Fault
from dojo.execution.runner import CallExecutor
from dojo.execution.torch_boundary import Converter, TorchBoundary
from dojo.values.calls import Call, Calls, Shown
from dojo.values.copying import Copier, is_numpy_generator
from dojo.values.formatting import show

_GENERATED_CASE_COUNT = 8
_MAX_SCRIPT_LENGTH = 6
_MAX_ARRAY_SIZE = 2_000
_STEPS = (1e-6, -1e-6, 1e-5, -1e-5)
_TOLERANCE = 1e-3
_DETACHING_FUNCTIONS = {"detach", "data", "item", "__float__", "tolist", "tensor", "as_tensor"}
_DETACHED_NOTE = (
    "Autograd does not follow `.detach()`, `.item()`, `torch.no_grad()`, NumPy or "
    "`torch.tensor(…)` of tensors. Use `torch.stack`, and return a loss as a tensor."
)
_FLOAT_REMARK = "It returns a Python float, so nothing can be trained on it. Return the tensor."


def check_gradients(spec: DrillSpec, context: GradingContext) -> None:
    cases = get_cases(spec)
    generated = (group[-_GENERATED_CASE_COUNT:] for group in (cases.drawn, cases.samples))
    selected = [*cases.examples, *cases.edges, *(case for group in generated for case in group)]
    checker = _GradientChecker(spec, context)
    for calls in sorted(_list_calls(selected), key=lambda calls: len(show(calls[-1].args, 10**4))):
        if fault := checker.find_fault(calls):
            with attach_run(context.run_calls(*calls)):
                raise fault


def _list_calls(cases: list[Case]) -> Iterator[Calls]:
    """Yield each function call, and each method call together with the calls before it."""
    for case in cases:
        if not case.expected.error:
            calls = case.calls[:_MAX_SCRIPT_LENGTH]
            yield from (calls[:end] for end in range(1 + bool(case.script), len(calls) + 1))


def _get_output(result: Any) -> Any:
    """The rest of a tuple is a cache or a statistic, which may be detached."""
    return result[0] if isinstance(result, tuple | list) and result else result


class _SubstitutingCopier(Copier):
    def __init__(self, substitutes: dict[int, Any], classes: dict[str, type]) -> None:
        super().__init__(classes, classes)
        self._substitutes = substitutes  # by the id of the array that each replaces

    def _copy(self, value: Any) -> Any:
        return super()._copy(self._substitutes.get(id(value), value))


@dataclass
class _GradientChecker:
    spec: DrillSpec
    context: GradingContext

    def __post_init__(self) -> None:
        self._attempt: Attempt = self.context.attempt
        runner = self._attempt.runner
        self._code = self._attempt.binding.bind(runner.load(metered=False, keep_prints=False))
        self._boundary = TorchBoundary(runner.program, metered=False)
        self._rng = np.random.default_rng(0)

    def find_fault(self, calls: Calls) -> Fault | None:
        """Compare the gradients of the last call's result with respect to its arguments."""
        values = [value for c in calls for _, value in iterate_leaves("", (c.args, c.kwargs))]
        if any(callable(v.value if type(v) is Shown else v) or type(v) is Call for v in values):
            return None  # a drill's callback is NumPy code, through which no gradient can flow
        if not (arrays := self._find_arrays(calls)):
            return None
        # Where several results are correct, the reference's may be another.
        has_one_answer = not self.spec.check and not any(map(is_numpy_generator, values))
        code = self.spec.kata.import_solution() if has_one_answer else self._attempt.code
        expected = self._evaluate(code, calls, {})
        if not isinstance(expected, float | np.ndarray) or np.asarray(expected).dtype != float:
            return None
        is_finite = np.isfinite(expected)
        weights = self._rng.normal(size=np.shape(expected)) * is_finite

        def compute_loss(array: Any, offset: Any) -> float:
            output = self._evaluate(code, calls, {id(array): array + offset})
            if output is None or np.shape(output) != np.shape(expected):
                return np.nan
            return float(np.sum(np.where(is_finite, output - expected, 0) * weights))

        detachments = _DetachmentFinder(str(self._attempt.source.path))
        try:
            gradients = self._compute_gradients(calls, [*arrays.values()], weights, detachments)
        except Exception as error:
            return self._build_error_fault(error)
        for (name, array), gradient in zip(arrays.items(), gradients):
            direction = self._rng.normal(size=array.shape)
            with np.errstate(all="ignore"):
                slopes = [compute_loss(array, step * direction) / step for step in _STEPS]
            margin = _TOLERANCE * (1 + abs(slopes[0]))
            if not np.ptp(slopes) < margin:
                continue  # the function is not smooth here, as ReLU is not at 0
            slope = 0 if gradient is None else np.sum(gradient.numpy() * direction)
            if not abs(slope - slopes[0]) < 2 * margin:
                return _build_gradient_fault(name, gradient, detachments.line)
        return None

    def _find_arrays(self, calls: Calls) -> dict[str, Any]:
        """Return the last call's differentiable arrays, by name."""
        declared = self.spec.differentiable
        leaves = {
            id(leaf): (name, leaf)
            for parameter, value in name_arguments(self.spec.kata, calls).items()
            if isinstance(declared, bool) or parameter in declared
            for name, leaf in iterate_leaves(parameter, value)
            if isinstance(leaf, np.ndarray) and leaf.dtype == float
            if 0 < leaf.size <= _MAX_ARRAY_SIZE
        }
        # An array that another parameter or an earlier call also gets may be detached there.
        uses = [id(v) for c in calls for _, v in iterate_leaves("", (c.args, c.kwargs))]
        return dict(pair for key, pair in leaves.items() if uses.count(key) == 1)

    def _evaluate(self, code: Any, calls: Calls, substitutes: dict[int, Any]) -> Any:
        copier = _SubstitutingCopier(substitutes, get_given_classes(self.spec.kata))
        try:
            return self._execute_calls(code, calls, copier)
        except Exception:  # the moved array is outside the statement
            return None

    def _execute_calls(self, code: Any, calls: Calls, copy: Callable[[Any], Any]) -> Any:
        executor = CallExecutor(code, copy, self.spec.raises)
        executor.prepare_calls(calls)
        with self._attempt.runner.guard(self._attempt.limits):
            return _get_output(executor.execute_pending()[-1])

    def _compute_gradients(
        self, calls: Calls, arrays: list[Any], weights: Any, detachments: _DetachmentFinder
    ) -> list[Any]:
        """Return a gradient for each array, which is None if the result is detached from it."""
        converter = Converter(self._boundary, to_torch=True)
        with self._boundary.enter_attempt():
            leaves = [torch.tensor(array.copy(), requires_grad=True) for array in arrays]
            substitutes = {id(array): leaf.clone() for array, leaf in zip(arrays, leaves)}
            copier = _SubstitutingCopier(substitutes, get_given_classes(self.spec.kata))
            with detachments:
                output = self._execute_calls(
                    self._code, calls, lambda value: converter.convert(copier(value))
                )
            if isinstance(output, float) and self._is_annotated_as_float(calls):
                self.context.add_remark("result", _FLOAT_REMARK)
                return []
            if not getattr(output, "requires_grad", False):
                return [None] * len(arrays)
            loss = (output * torch.as_tensor(weights)).sum()
            return [*torch.autograd.grad(loss, leaves, allow_unused=True)]

    def _is_annotated_as_float(self, calls: Calls) -> bool:
        """As it is in the NumPy stub, whose signature the answer then follows."""
        member = calls[0].name + (f".{calls[-1].name}" if len(calls) > 1 else "")
        function = self._attempt.binding.functions.get(member)
        return bool(function and function.returns and ast.unparse(function.returns) == "float")

    def _build_error_fault(self, error: Exception) -> Fault:
        lines = self._attempt.runner.get_traceback_lines(error)
        note = f"With `requires_grad=True`, it raises {type(error).__name__}: {error}"[:300]
        if "inplace operation" in str(error):
            note = (
                "An in-place operation overwrites a tensor that the backward pass needs. "
                "Write `x = x / y` in place of `x /= y` or `x.div_(y)`."
            )
        headline = "the values are right, but gradients cannot flow through it"
        return Fault("answer", headline, note, line=lines[-1] if lines else None)


def _build_gradient_fault(name: str, gradient: Any, line: int | None) -> Fault:
    note = _DETACHED_NOTE
    if gradient is None:
        problem = f"no gradient flows to `{name}`"
    elif gradient.isfinite().all():
        problem = f"the gradient of `{name}` differs from finite differences"
    else:
        problem, line = f"the gradient of `{name}` has NaN or infinity", None
        note = "Masking a result does not mask its gradient: 0 · inf is NaN. Mask the input."
    return Fault("answer", f"the values are right, but {problem}", note, line=line)


class _DetachmentFinder(TorchFunctionMode):  # type: ignore[misc]
    """Records the last line of `filename` that takes a value out of the autograd graph."""

    def __init__(self, filename: str) -> None:
        super().__init__()
        self.line: int | None = None
        self._filename = filename

    def __torch_function__(self, function: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        is_property = function.__name__ == "__get__"
        name = getattr(function.__self__, "__name__", "") if is_property else function.__name__
        if name in _DETACHING_FUNCTIONS or not torch.is_grad_enabled():
            caller = sys._getframe(1)
            if caller.f_code.co_filename == self._filename and any(
                getattr(value, "requires_grad", False) for _, value in iterate_leaves("", args)
            ):
                self.line = caller.f_lineno
        return function(*args, **kwargs or {})
