"""Let a drill that is written for NumPy call a PyTorch answer. Importing this imports PyTorch.

Arrays become tensors on the way in, and tensors become arrays on the way out. The two share their
memory. Functions and objects are wrapped, so that their calls cross the boundary in the same way.
"""

import copy
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import fields, is_dataclass
from functools import partial
from operator import is_
from types import FunctionType, GeneratorType, MethodType, SimpleNamespace
from typing import Any

import numpy as np
import torch
from torch.overrides import TorchFunctionMode

from dojo.meter.constant_time import parse_names
from dojo.meter.program import MODULE_NAME, Program
from dojo.meter.tensors import TensorMeter
from dojo.values.copying import SCALAR_TYPES
from dojo.values.tensors import convert_to_array, derive_torch_seed

type _Function = Callable[..., Any]

_FUNCTION_TYPES = (FunctionType, MethodType, partial, np.ufunc)
_DRILL_PACKAGES = ("tests.", "solutions.")
_SPECIAL_METHODS = parse_names(
    "call len bool iter next contains getitem setitem delitem add sub mul truediv matmul neg"
)


def convert_to_numpy(value: Any) -> Any:
    """Return what a drill would pass, for the answer to receive `value`."""
    return Converter(TorchBoundary(Program("", ""), metered=False), to_torch=False).convert(value)


class TorchBoundary:
    """The boundary around one loaded module of `program`."""

    def __init__(self, program: Program, *, metered: bool) -> None:
        self._meter = TensorMeter(program.step_counter if metered else None, program.filename)
        self._names_float32 = ".float" in program.text or "float32" in program.text
        self._proxy_classes: dict[type, type] = {}
        self._is_in_attempt = False

    def wrap_namespace(self, code: Any, public_names: Iterable[str]) -> SimpleNamespace:
        """Return `code` with its public functions and classes taking and returning arrays."""
        members = {name: getattr(code, name) for name in public_names}
        wrappers = {
            name: self.get_proxy_class(member)
            if isinstance(member, type)
            else self.wrap_function(member, is_attempt=True)
            for name, member in members.items()
        }
        return SimpleNamespace(**vars(code) | wrappers)

    def wrap_function(
        self, function: _Function, *, is_attempt: bool, owner: _Proxy | None = None
    ) -> _Function:
        """`is_attempt` is False for a drill's callback. `owner` is the object of a method."""

        def call_function(*args: Any, **kwargs: Any) -> Any:
            arguments = Converter(self, to_torch=is_attempt, owner=owner)
            result = self.call_function(function, arguments, args, kwargs)
            with self._pause_meter():
                return Converter(self, to_torch=not is_attempt, owner=owner).convert(result)

        return call_function

    def call_function(self, function: _Function, arguments: Converter, *values: Any) -> Any:
        """Call `function` on `values`, its args and kwargs. The result is not converted."""
        with self._pause_meter():
            args, kwargs = arguments.convert(values)
        try:
            with self.enter_attempt(arguments.dtype) if arguments.to_torch else self._pause_meter():
                return function(*args, **kwargs)
        finally:
            with self._pause_meter():
                arguments.copy_mutations_back()

    def get_proxy_class(self, cls: type) -> type:
        if cls not in self._proxy_classes:
            names = (f"__{name}__" for name in _SPECIAL_METHODS)
            members = {
                n: _delegate_method(n) for n in names if any(n in vars(b) for b in cls.mro())
            }
            self._proxy_classes[cls] = type(
                cls.__name__,
                (_Proxy,),
                members | {"__module__": cls.__module__, "_boundary": self, "_target_class": cls},
            )
        return self._proxy_classes[cls]

    @contextmanager
    def enter_attempt(self, dtype: Any = torch.float64) -> Iterator[None]:
        """Meter the block, and make `dtype` the precision of the tensors that it creates."""
        with ExitStack() as stack:
            stack.enter_context(self._pause_meter(is_paused=False))
            if not self._is_in_attempt:  # a callback may call the attempt again
                self._is_in_attempt = True
                stack.callback(setattr, self, "_is_in_attempt", False)
                if dtype is not torch.get_default_dtype():
                    stack.callback(torch.set_default_dtype, torch.get_default_dtype())
                    torch.set_default_dtype(dtype)
                stack.enter_context(torch.enable_grad())  # also undoes the attempt's own setting
                if self._names_float32 and dtype is torch.float64:
                    stack.enter_context(_DoublePrecision())
                if self._meter.is_needed:
                    stack.enter_context(self._meter)
            yield

    @contextmanager
    def _pause_meter(self, *, is_paused: bool = True) -> Iterator[None]:
        was_paused, self._meter.is_paused = self._meter.is_paused, is_paused
        try:
            yield
        finally:
            self._meter.is_paused = was_paused


class Converter:
    """Converts the values of one call in one direction, and remembers what each came from."""

    def __init__(
        self, boundary: TorchBoundary, *, to_torch: bool, owner: _Proxy | None = None
    ) -> None:
        self.to_torch = to_torch
        self._boundary = boundary
        self._owner = owner
        self._constructor = owner._constructor_arguments if owner is not None else None
        self._dtypes: set[Any] = set(self._constructor._dtypes if self._constructor else ())
        self._pairs: dict[int, tuple[Any, Any]] = {}  # (original, converted), by the original's id

    @property
    def dtype(self) -> Any:
        """The precision of the arguments."""
        is_single = torch.float32 in self._dtypes and torch.float64 not in self._dtypes
        return torch.float32 if is_single else torch.float64

    def convert(self, value: Any) -> Any:
        """Return `value` itself if nothing in it needs converting."""
        if type(value) in SCALAR_TYPES:
            return value
        if id(value) not in self._pairs:
            self._pairs[id(value)] = value, value  # for a container that contains itself
            self._pairs[id(value)] = value, self._convert_new(value)
        return self._pairs[id(value)][1]

    def copy_mutations_back(self) -> None:
        """Repeat on the originals what the callee did to the converted values."""
        pairs = [pair for pair in self._pairs.values() if pair[0] is not pair[1]]
        reverse = Converter(self._boundary, to_torch=not self.to_torch)
        reverse._pairs = {id(converted): (converted, original) for original, converted in pairs}
        for original, converted in pairs:
            if isinstance(original, list):
                original[:] = map(reverse.convert, converted)
            elif isinstance(original, dict):
                items = {key: reverse.convert(item) for key, item in converted.items()}
                original.clear()
                original.update(items)
            elif isinstance(original, np.ndarray):
                _update_array(original, convert_to_array(converted))
            elif type(converted) is _Generator:
                converted.advance_source()
        if self._constructor:  # an object may keep its arguments, as an optimizer does
            self._constructor.copy_mutations_back()

    def _convert_new(self, value: Any) -> Any:
        boundary = self._boundary
        if isinstance(value, list | tuple | dict):
            return self._convert_container(value)
        if isinstance(value, torch.Tensor):
            if self.to_torch:
                return value
            return convert_to_array(value) if value.ndim else value.item()
        if isinstance(value, np.ndarray | np.generic | np.random.Generator):
            return self._convert_numpy_value(value) if self.to_torch else value
        if type(value) is _Generator:
            return value if self.to_torch else value.source
        if isinstance(value, torch.Generator) and not self.to_torch:
            return np.random.default_rng(value.initial_seed())
        if isinstance(value, _Proxy):
            return value._target if value._is_attempt == self.to_torch else value
        if self._owner is not None and value is self._owner._target:
            return self._owner
        if isinstance(value, _FUNCTION_TYPES) or hasattr(type(value), "cache_info"):
            return boundary.wrap_function(value, is_attempt=not self.to_torch, owner=self._owner)
        if isinstance(value, GeneratorType | map | zip):
            return _iterate(boundary.wrap_function(value.__next__, is_attempt=not self.to_torch))
        if is_dataclass(value) and not _has_methods(type(value)):
            return self._convert_record(value)
        module = type(value).__module__
        if module.startswith(_DRILL_PACKAGES if self.to_torch else (MODULE_NAME, "torch.nn.")):
            proxy: _Proxy = object.__new__(boundary.get_proxy_class(type(value)))
            vars(proxy).update(_target=value, _is_attempt=not self.to_torch)
            return proxy
        return value

    def _convert_numpy_value(self, value: Any) -> Any:
        if isinstance(value, np.random.Generator):
            return _Generator.from_numpy(value)
        if isinstance(value, np.generic):
            return value.item()
        if value.dtype.kind not in "biufc":
            return value
        can_share = value.flags.writeable and min(value.strides, default=0) >= 0
        tensor = torch.from_numpy(value if can_share else value.copy())
        self._dtypes.add(tensor.dtype)
        return tensor

    def _convert_container(self, value: Any) -> Any:
        items = value.values() if isinstance(value, dict) else value
        if SCALAR_TYPES.issuperset(map(type, items)):
            return value
        converted = [*map(self.convert, items)]
        if all(map(is_, converted, items)):
            return value
        if isinstance(value, dict):
            duplicate = copy.copy(value)
            duplicate.update(zip(value, converted))
            return duplicate
        return getattr(value, "_make", type(value))(converted)

    def _convert_record(self, value: Any) -> Any:
        items = {field.name: getattr(value, field.name) for field in fields(value)}
        if (converted := self._convert_container(items)) is items:
            return value
        duplicate = copy.copy(value)
        for name, item in converted.items():
            object.__setattr__(duplicate, name, item)  # it may be frozen
        return duplicate


class _Proxy:
    """Stands for an object on the other side. Calling the class constructs the attempt's."""

    _boundary: TorchBoundary
    _target_class: type
    _target: Any
    _is_attempt = True
    _constructor_arguments: Converter | None = None

    def __init__(self, /, *args: Any, **kwargs: Any) -> None:
        arguments = Converter(self._boundary, to_torch=True)
        target = self._boundary.call_function(self._target_class, arguments, args, kwargs)
        vars(self).update(_target=target, _constructor_arguments=arguments)

    def __getattr__(self, name: str) -> Any:
        if name == "_target":  # unset while an instance is being copied
            raise AttributeError(name)
        read_attribute = partial(getattr, self._target, name)  # a property runs code
        return self._wrap_method(read_attribute)()

    def __setattr__(self, name: str, value: Any) -> None:
        self._wrap_method(partial(setattr, self._target, name))(value)

    def _wrap_method(self, method: _Function) -> _Function:
        return self._boundary.wrap_function(method, is_attempt=self._is_attempt, owner=self)


class _Generator(torch.Generator):  # type: ignore[misc]
    """Also has the methods of the NumPy generator that seeded it."""

    source: np.random.Generator

    @classmethod
    def from_numpy(cls, source: np.random.Generator) -> _Generator:
        generator = cls()
        generator.manual_seed(derive_torch_seed(source))
        generator.source, generator.last_state = source, generator.read_state()
        return generator

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self.source, name)

    def read_state(self) -> bytes:
        return bytes(self.get_state().numpy())

    def advance_source(self) -> None:
        """If this generator was drawn from, make the source give the next call another seed."""
        if self.read_state() != self.last_state:
            self.source.random()


class _DoublePrecision(TorchFunctionMode):  # type: ignore[misc]
    """Reads `.float()` and `torch.float32` as float64: they mean "a float", and no precision."""

    def __torch_function__(self, function: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        def widen_dtype(value: Any) -> Any:
            return torch.float64 if value is torch.float32 else value

        function = torch.Tensor.double if function is torch.Tensor.float else function
        keywords = {name: widen_dtype(value) for name, value in (kwargs or {}).items()}
        return function(*map(widen_dtype, args), **keywords)


def _delegate_method(name: str) -> _Function:
    return lambda proxy, /, *args, **kwargs: proxy._wrap_method(getattr(proxy._target, name))(
        *args, **kwargs
    )


def _has_methods(cls: type) -> bool:
    members = vars(cls).items()
    return any(callable(m) and (name[0] != "_" or name == "__call__") for name, m in members)


def _iterate(get_next: Callable[[], Any]) -> Iterator[Any]:
    with suppress(StopIteration):
        while True:
            yield get_next()


def _update_array(array: Any, current: Any) -> None:
    """Apply what shared memory does not: `tensor.data = …`, or a method such as `unsqueeze_`."""
    if current.__array_interface__ != array.__array_interface__ and array.flags.writeable:
        values = current.copy()
        with suppress(ValueError):  # the tensor was resized, or the array is a view with gaps
            if array.size == values.size:
                array.resize(values.shape, refcheck=False)
            array[...] = values
