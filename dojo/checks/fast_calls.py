"""Call an attempt on thousands of inputs, at a few microseconds each, with no `Run` to report."""

import io
import pickle
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any

from dojo.checks.spec import DrillSpec
from dojo.execution.attempt import Attempt, get_given_classes
from dojo.execution.runner import CallExecutor, get_method
from dojo.generators.strategies import Script
from dojo.meter.iteration_limit import IterationLimit
from dojo.values.calls import Arguments, Run, Shown
from dojo.values.copying import SCALAR_TYPES, Copier, convert_to_lists
from dojo.values.nodes import NODE_CLASSES, get_node_class_name, get_node_fields


def serialize_value(value: Any) -> bytes:
    """Pickle `value`. Each load of the bytes is a fresh copy, and far faster than `Copier`."""
    if type(value) in SCALAR_TYPES:
        return pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    _Pickler(stream := io.BytesIO(), pickle.HIGHEST_PROTOCOL).dump(value)
    return stream.getvalue()


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        cls = type(value)
        if cls is Shown and value.code.startswith("lambda"):
            return _evaluate_lambda, (value.code,)
        if cls.__name__ in NODE_CLASSES:  # by `setattr`, which also suits a class with slots
            return object.__new__, (cls,), (None, get_node_fields(value))
        return NotImplemented


@cache
def _evaluate_lambda(code: str) -> Shown:
    return Shown(code, eval(code))


class _Unpickler(pickle.Unpickler):
    def __init__(self, data: bytes, classes: Mapping[str, type]) -> None:
        super().__init__(io.BytesIO(data))
        self._classes = classes

    def find_class(self, module: str, name: str) -> Any:
        return self._classes.get(name) or super().find_class(module, name)


class FastCaller:
    """A fresh module of `attempt`, limited by iterations. Call it inside the runner's guard."""

    def __init__(self, spec: DrillSpec, attempt: Attempt) -> None:
        module = attempt.runner.load_bounded()
        self.limit = IterationLimit(module)
        self._spec = spec
        self._code = attempt.bind(module)
        self._function = getattr(self._code, spec.target)
        self._given_classes = get_given_classes(spec.kata)
        self._classes = {n: getattr(self._code, n, cls) for n, cls in self._given_classes.items()}
        self._is_lenient = spec.kata.policy.lenient_result_types
        self._returns_value = cache(spec.returns_value)
        self._get_node_fields = {
            name: attrgetter(*(field.name for field in fields(cls)))
            for name, cls in self._given_classes.items()
            if name in NODE_CLASSES
        }

    def load_arguments(self, data: bytes) -> Any:
        """Unpickle `data`, with its nodes made of the attempt's own classes."""
        return _Unpickler(data, self._classes).load() if self._classes else pickle.loads(data)

    def get_outcome(self, args: Arguments, get_original: Callable[[], Arguments]) -> Any:
        """Return what the drill compares. The call may mutate `args`, so copies are needed too."""
        spec = self._spec
        if args and type(args[0]) is Script:
            return self._run_script(args[0])
        if spec.has_custom_call or spec.has_custom_outcome:
            return self._run_custom(get_original())
        result = self._function(*args)
        if spec.in_place:
            return args[0]
        return convert_to_lists(result) if self._is_lenient else result

    def normalize_outcome(self, outcome: Any) -> Any:
        """Return plain data that is equal for two outcomes only if they are interchangeable."""
        if type(outcome) in SCALAR_TYPES and not self._spec.canonical:
            return outcome
        if self._get_node_fields and (name := get_node_class_name(type(outcome))):
            return self._flatten_nodes(outcome, self._get_node_fields[name])
        is_function = not isinstance(self._function, type)
        return self._spec.canonical(outcome) if self._spec.canonical and is_function else outcome

    def _run_custom(self, args: Arguments) -> Any:
        executor = CallExecutor(self._code, Copier(self._given_classes, self._classes))
        executor.prepare_calls(calls := (self._spec.build_call(*args),))
        [result] = executor.execute_pending()
        result = convert_to_lists(result) if self._is_lenient else result
        return self._spec.get_outcome(Run(calls, (result,), None, tuple(executor.arguments)))

    def _run_script(self, script: Script) -> list[Any]:
        instance, results = self._function(*script.new), []
        returns_value = self._returns_value
        for step in script.steps:
            try:
                result = get_method(instance, name := step[0])(*step[1:])
            except self._spec.raises as error:
                result = self._spec.get_error_class(error)
            if result is instance or not returns_value(name):
                result = result if isinstance(result, type) else None
            if type(result) not in SCALAR_TYPES:
                result = convert_to_lists(result) if self._is_lenient else result
                result = result[:] if type(result) is list else result
            results.append(result)
        return results

    @staticmethod
    def _flatten_nodes(root: Any, get_fields: Callable[[Any], Sequence[Any]]) -> list[Any]:
        """Each node's value and the indices of its links, in BFS order."""
        nodes, indices, node_count = [root], {id(root): 0}, 1
        flat: list[Any] = ["nodes"]
        for node in nodes:
            value, *links = get_fields(node)
            flat.append(value)
            for link in links[0] if type(links[0]) is list else links:
                if link is None:
                    flat.append(-1)
                elif type(link) is int:
                    flat.append((link,))
                else:
                    flat.append(index := indices.setdefault(id(link), node_count))
                    if index == node_count:
                        nodes.append(link)
                        node_count += 1
            flat.append(None)
        return flat
