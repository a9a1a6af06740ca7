"""Put another implementation behind the names that the learner's tests call."""

import ast
import inspect
from collections.abc import Callable
from contextlib import suppress
from types import FunctionType, ModuleType
from typing import Any

from dojo.content import definitions, stubs
from dojo.execution.attempt import Attempt, get_given_classes
from dojo.execution.binding import Binding
from dojo.values.copying import convert_to_lists


class Substitute:
    """The reference or a faulty attempt. Each side may use the stub's names or LeetCode's."""

    def __init__(self, attempt: Attempt) -> None:
        self.kata = attempt.kata
        self.module = attempt.runner.load_bounded()
        self._code = attempt.binding.bind(self.module)
        self._installed: list[object] = []
        self._stub_functions = dict(definitions.iter_functions(stubs.parse_stub(self.kata)))

    def install(self, module: ModuleType, binding: Binding) -> None:
        """Replace the parts of the answer that `module` has defined or imported so far."""
        for member, local_name in binding.local_names.items():
            if "." in member:
                self._install_class(module, binding, member, local_name)
                continue
            usual_name = self.kata.usual_names.get(member, member)
            names = {local_name, f"Solution.{usual_name}"}
            if member in binding.placeholders or member not in binding.functions:
                names.add(member)
            for name in names:
                self._install_function(module, member, name)
        self._share_node_classes(module)

    def create_missing_names(self, binding: Binding) -> dict[str, Any]:
        """Return the answer under each name that a file with only tests may call."""
        names = {name: getattr(self._code, name) for name in stubs.list_public_names(self.kata)}
        if self.kata.policy.leetcode_conventions:
            functions = {name: names[name] for name in binding.local_names if "." not in name}
            methods = {
                self.kata.usual_names.get(name, name): staticmethod(function)
                for name, function in functions.items()
            }
            names["Solution"] = type("Solution", (), methods)
        return names

    def is_missing_attribute(self, error: BaseException | None) -> bool:
        """Whether `error` comes from reading an attribute that only the learner's class has."""
        if not isinstance(error, AttributeError):
            return False
        return any(each is type(error.obj) or each is error.obj for each in self._installed)

    def _install_function(self, module: ModuleType, member: str, local_name: str) -> None:
        class_name, _, name = local_name.rpartition(".")
        owner = vars(module).get(class_name) if class_name else module
        original = vars(owner).get(name) if isinstance(owner, type | ModuleType) else None
        is_callable = callable(original) or isinstance(original, classmethod)
        if not is_callable or any(original is each for each in self._installed):
            return
        is_method = bool(class_name) and not isinstance(original, staticmethod)
        function = getattr(self._code, member)
        returns_list = self._returns_list(member)
        parameter_count = stubs.count_parameters(self.kata, member)
        learner_function: Any = getattr(original, "__func__", original)

        def call_function(*args: Any, **kwargs: Any) -> Any:
            receiver = [None] if is_method else []
            args, kwargs = _make_positional(learner_function, (*receiver, *args), kwargs)
            args = args[len(receiver) :]
            if len(args) < parameter_count:  # LeetCode supplies the rest as globals
                args += tuple(vars(module)[n] for n in self.kata.usual_globals if n in vars(module))
            if self.kata.policy.accepts_interval_objects and args:
                args = (_convert_intervals(args[0]), *args[1:])
            result = function(*args, **kwargs)
            return convert_to_lists(result) if returns_list else result

        call_function.__name__ = call_function.__qualname__ = name  # pytest shows it
        replacement = staticmethod(call_function) if class_name else call_function
        self._installed.append(replacement)
        setattr(owner, name, replacement)

    def _install_class(
        self, module: ModuleType, binding: Binding, member: str, local_name: str
    ) -> None:
        name = member.partition(".")[0]
        cls = getattr(self._code, name)
        for local_class_name in {name, local_name.partition(".")[0]}:
            original = vars(module).get(local_class_name)
            if not isinstance(original, type) or original is cls:
                continue
            for each in (m for m in binding.local_names if m.startswith(f"{name}.")):
                method_name = each.partition(".")[2]
                method = inspect.getattr_static(cls, method_name, None)
                usual_name = self.kata.usual_names.get(method_name, method_name)
                for alias in {binding.local_names[each].partition(".")[2], usual_name}:
                    if isinstance(learner_function := vars(original).get(alias), FunctionType):
                        if isinstance(method, FunctionType):
                            setattr(cls, alias, _adapt_method(method, learner_function))
            self._installed.append(cls)
            setattr(module, local_class_name, cls)

    def _share_node_classes(self, module: ModuleType) -> None:
        """Create nodes of the learner's class, which may have an `__eq__`, if it is compatible."""
        for name, given in get_given_classes(self.kata).items():
            local, current = vars(module).get(name), vars(self.module).get(name)
            if isinstance(local, type) and "__lt__" not in getattr(current, "__dict__", ()):
                if _list_parameters(local) == _list_parameters(given):
                    setattr(self.module, name, local)

    def _returns_list(self, member: str) -> bool:
        """The grader accepts any iterable as a list, so a tuple is not an attempt's fault."""
        annotation = ast.unparse(self._stub_functions[member].returns or ast.Constant(None))
        is_list = annotation.startswith("list") and "tuple" not in annotation
        return is_list and self.kata.policy.lenient_result_types


def _adapt_method(
    method: Callable[..., Any], learner_function: Callable[..., Any]
) -> Callable[..., Any]:
    def call_method(*args: Any, **kwargs: Any) -> Any:
        args, kwargs = _make_positional(learner_function, args, kwargs)
        return method(*args, **kwargs)

    call_method.__name__ = learner_function.__name__
    return call_method


def _make_positional(
    learner_function: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]
) -> tuple[tuple[Any, ...], dict[str, Any]]:
    """Bind `kwargs` as `learner_function` does: each attempt names its own parameters."""
    if kwargs:
        with suppress(TypeError, ValueError):  # the call then raises the usual error
            bound = inspect.signature(learner_function).bind(*args, **kwargs)
            return bound.args, bound.kwargs
    return args, kwargs


def _convert_intervals(value: Any) -> Any:
    if isinstance(value, list) and any(hasattr(item, "start") for item in value):
        return [[item.start, item.end] for item in value]
    return value


def _list_parameters(cls: type) -> list[tuple[str, bool]]:
    """Return the name of each constructor parameter, and whether it is required."""
    parameters = inspect.signature(cls).parameters.values()
    return [(each.name, each.default is each.empty) for each in parameters]
