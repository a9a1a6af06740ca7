"""Price PyTorch's operations, in steps and in memory. Importing this module imports PyTorch.

Every spelling of an operation reaches the dispatcher as the same few ATen operators, so the rules
are for those, and not for the thousands of functions, methods and modules.
"""

import sys
import tracemalloc
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NamedTuple

import torch
from torch.utils._python_dispatch import TorchDispatchMode

from dojo.meter.constant_time import parse_names
from dojo.meter.steps import CostCategory, CostReason, StepCounter

_DISPATCH_STEPS = 80  # an operator takes as long as this many statements, whatever its size


class _Rule(NamedTuple):
    reason: CostReason
    count_steps: Callable[..., int]  # given the result, and then the arguments


def _list_tensors(values: Iterable[Any]) -> list[Any]:
    items = (item for v in values for item in (v if isinstance(v, list | tuple) else [v]))
    return [item for item in items if isinstance(item, torch.Tensor)]


def _get_largest_size(*values: Any) -> int:
    return max([tensor.numel() for tensor in _list_tensors(values)], default=0)


def _estimate_product(result: Any, *arguments: Any) -> int:
    *_, left, _ = _list_tensors(arguments)  # `addmm` takes a bias first
    return int(result.numel() * left.shape[-1])


def _estimate_sort(_: Any, items: Any, *__: Any) -> int:
    return int(items.numel() * max(items.shape[-1:], default=1).bit_length())


def _estimate_decomposition(result: Any, matrix: Any, *others: Any) -> int:
    return _get_largest_size(result, matrix, *others) * int(min(matrix.shape[-2:]))


_PRODUCT = CostReason(
    "A matrix product multiplies a row by a column for each entry.", CostCategory.MATRIX_PRODUCT
)
_SORT = CostReason("This sorts the tensor.", CostCategory.LOG_FACTOR)
_DEFAULT_RULE = _Rule(CostReason("This reads or fills a whole tensor."), _get_largest_size)
_RULES_BY_NAMES = {
    "mm bmm mv dot vdot addmm addmm_ addmv baddbmm _int_mm": _Rule(_PRODUCT, _estimate_product),
    "convolution": _Rule(
        _PRODUCT, lambda result, _, kernels, *__: result.numel() * kernels.shape[1:].numel()
    ),
    "_scaled_dot_product_flash_attention_for_cpu _cdist_forward _euclidean_dist": _Rule(
        _PRODUCT, lambda _, queries, keys, *__: queries.numel() * keys.shape[-2]
    ),
    "sort _unique2 unique_dim": _Rule(_SORT, _estimate_sort),
    "topk": _Rule(_SORT, lambda _, items, k, *__: items.numel() * k.bit_length()),
    "searchsorted": _Rule(
        CostReason("This is a binary search for each value.", CostCategory.LOG_FACTOR),
        lambda result, items, *_: result.numel() * items.shape[-1].bit_length(),
    ),
    "linalg_inv_ex linalg_cholesky_ex linalg_qr linalg_pinv linalg_lstsq linalg_eig _linalg_eigh "
    "_linalg_svd _linalg_solve_ex _linalg_det _linalg_slogdet": _Rule(
        CostReason("This decomposes a matrix.", CostCategory.DECOMPOSITION), _estimate_decomposition
    ),
    "index index_select gather take embedding lift_fresh "
    "new_zeros new_ones new_full new_empty": _Rule(
        CostReason("This fills a new tensor."), lambda result, *_: result.numel()
    ),
    "index_put_ _index_put_impl_ index_add_ index_copy_ index_fill_ put_ "
    "scatter_ scatter_add_ scatter_reduce_": _Rule(
        CostReason("This writes every indexed element."),
        lambda _, __, *indices_and_values: _get_largest_size(*indices_and_values),
    ),
}
_RULES = {name: rule for names, rule in _RULES_BY_NAMES.items() for name in parse_names(names)}
_FREE_OPERATORS = parse_names("_unsafe_view _local_scalar_dense squeeze_ unsqueeze_ transpose_ t_")


@cache
def _find_rule(operator: Any) -> _Rule | None:
    name = operator.overloadpacket.__name__
    return _RULES.get(name, None if operator.is_view or name in _FREE_OPERATORS else _DEFAULT_RULE)


class TensorMeter(TorchDispatchMode):  # type: ignore[misc]
    """A context manager that charges `counter`, if there is one, for the lines of `filename`."""

    def __init__(self, counter: StepCounter | None, filename: str) -> None:
        super().__init__()
        self.is_paused = False
        self._counter = counter
        self._filename = filename

    @property
    def is_needed(self) -> bool:
        return self._counter is not None or tracemalloc.is_tracing()

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        return False  # to skip the compiler, PyTorch imports it, which takes seconds

    def __torch_dispatch__(self, operator: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        if torch.is_inference_mode_enabled():  # there, `matmul` and the like arrive undecomposed
            with self:
                if (result := operator.decompose(*args, **kwargs or {})) is not NotImplemented:
                    return result
        result = operator(*args, **kwargs or {})
        if self.is_paused:
            return result
        rule = _find_rule(operator)
        if rule and tracemalloc.is_tracing():
            _trace_new_storage(result, [] if operator.is_view else [*args, *kwargs.values()])
        if self._counter:
            self._counter.charge_overhead(_DISPATCH_STEPS)
            if rule and (steps := rule.count_steps(result, *args)):
                self._counter.charge_steps(self._find_line(), steps, rule.reason)
        return result

    def _find_line(self) -> int:
        frame = sys._getframe(2)
        while frame.f_code.co_filename != self._filename and frame.f_back:
            frame = frame.f_back
        return frame.f_lineno


def _trace_new_storage(result: Any, arguments: list[Any]) -> None:
    """tracemalloc cannot see PyTorch's allocator, so give each storage a buffer of its size.

    The buffer is freed with the storage, and its pages are never touched.
    """
    for tensor in _list_tensors([result]):
        if tensor.layout is torch.strided and not any(tensor is each for each in arguments):
            storage = tensor.untyped_storage()
            if storage.resizable():  # any other belongs to a NumPy array, which is traced already
                storage.traced_buffer = bytes(storage.nbytes())
