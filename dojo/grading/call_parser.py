"""Parse a call that the learner has typed, with plain lists for nodes and arrays."""

import math
import random
import re
import shlex
from collections import deque
from dataclasses import fields
from importlib import import_module
from inspect import signature
from types import SimpleNamespace
from typing import Any, TypeAliasType, Union, get_args, get_origin

lazy import torch

from dojo.content import stubs
from dojo.content.catalog import Kata
from dojo.errors import UsageError
from dojo.execution.attempt import get_given_classes
from dojo.generators.examples import get_example_calls
from dojo.grading import leetcode_input
from dojo.values.calls import Call, Calls
from dojo.values.formatting import format_as_code, show
from dojo.values.nodes import (
    build_graph,
    find_reachable_nodes,
    get_node_class_name,
    get_node_value,
    is_node,
    link_level_order,
    link_random_pairs,
)
lazy from dojo.execution.torch_boundary import convert_to_numpy

_LITERAL_TYPES = {"list": (list, tuple), "str": (str,), "int": (int,)}


def parse_calls(kata: Kata, text: str, *, uses_torch: bool = False) -> Calls:
    """The last call that `text` makes; or, on an object, all of them. The attempt does not run.

    `text` is Python, or only the arguments, as LeetCode writes them.
    """
    recorder = _CallRecorder(kata)
    if uses_torch:
        recorder.names["torch"] = torch
        torch.set_default_dtype(torch.float64)  # as it is for the answer
    try:
        recorder.record_text(leetcode_input.strip_input_label(text))
    except UsageError as error:
        reason = str(error)
    except Exception as error:
        cause = error.msg if isinstance(error, SyntaxError) else error
        reason = f"The call cannot be read: {cause}."
    else:
        if recorder.calls:
            return tuple(recorder.calls)
        reason = f"That calls nothing of {kata.name}'s: {', '.join(recorder.public_names)}."
    raise UsageError("\n".join([reason, *_format_example(kata)]))


def _format_example(kata: Kata) -> list[str]:
    """Return the command for the shortest example of the statement, if it has any."""
    examples = [format_as_code(tuple(calls)) for calls in get_example_calls(kata)]
    # Only simple statements can be joined by semicolons.
    codes = [("\n" if lines[0].startswith("def ") else "; ").join(lines) for lines in examples]
    if not codes:
        return []
    code = min(codes, key=len)
    is_safe_in_double_quotes = not re.search(r'["$`!\\]', code)
    argument = f'"{code}"' if is_safe_in_double_quotes else shlex.quote(code)
    return [f"For example: kata run {kata.name} {argument}"]


class _CallRecorder:
    def __init__(self, kata: Kata) -> None:
        self.calls: list[Call] = []
        self.public_names = stubs.list_public_names(kata)
        self._kata = kata
        self._reference = kata.import_solution()
        self._node_class = next(
            (cls for cls in get_given_classes(kata).values() if get_node_class_name(cls)), None
        )
        targets = self._add_conventional_names(
            {name: self._wrap_target(name) for name in self.public_names}
        )
        containers = dict.fromkeys(["Solution", "Codec"], lambda: SimpleNamespace(**targets))
        self.names: dict[str, Any] = {"random": random, "Random": random.Random, "deque": deque}
        self.names |= {"inf": math.inf, "null": None, "true": True, "false": False}
        self.names |= {"np": import_module("numpy")} if "numpy" in kata.libraries else {}
        self.names |= containers | get_given_classes(kata) | targets
        self._callable_names = {*targets, *containers}

    def record_text(self, text: str) -> None:
        if self._callable_names & leetcode_input.collect_references(text):
            exec(compile(text, "CALL", "exec"), self.names)
            return
        arguments = leetcode_input.parse_arguments(text, self.names)
        first, *others = self.public_names
        if isinstance(getattr(self._reference, first), type) and not others:
            self._record_operations(*(argument.value for argument in arguments))
        elif not others:
            self._record_arguments(first, arguments)
        elif self._kata.policy.leetcode_conventions:  # a codec, which is judged by a round trip
            self.names[others[0]](self._record_arguments(first, arguments))

    def _record_arguments(self, name: str, arguments: list[leetcode_input.Argument]) -> Any:
        parameters = signature(getattr(self._reference, name)).parameters
        arguments = leetcode_input.convert_judge_arguments(self._kata.name, arguments)
        values = leetcode_input.order_arguments(arguments, [*parameters])
        for key, value in values.items():
            annotation = _expand_aliases(parameters[key].annotation)
            types = _LITERAL_TYPES.get(annotation.partition("[")[0], object)
            if "|" not in annotation.rpartition("]")[2] and not isinstance(value, types):
                raise UsageError(f"`{key}` is {show(value)}, but its type must be {annotation}.")
        return self.names[name](**values)

    def _record_operations(self, *lists: Any) -> None:
        """Record a design problem's input: a list of names, and a list of their arguments."""
        match lists:
            case [str(class_name), *methods], [list(first), *rest] if len(methods) == len(rest):
                if class_name not in self._callable_names:
                    raise UsageError(f"The first name must be the class, not {class_name!r}.")
                instance = self.names[class_name](*first)
                for method, arguments in zip(methods, rest):
                    getattr(instance, method)(*arguments)
            case _:
                raise UsageError(
                    "A class takes calls, or two lists of equal length: names and argument lists."
                )

    def _add_conventional_names(self, members: dict[str, Any]) -> dict[str, Any]:
        return members | {self._kata.usual_names.get(name, name): v for name, v in members.items()}

    def _wrap_target(self, name: str) -> Any:
        target = getattr(self._reference, name)

        def record_first_call(*args: Any, **kwargs: Any) -> Any:
            supplied = [self.names[each] for each in self._kata.usual_globals if each in self.names]
            self.calls = [self._bind_call(name, target, (*args, *supplied), kwargs)]
            return self._create_proxy(target) if isinstance(target, type) else self.calls[0]

        return record_first_call

    def _create_proxy(self, cls: type) -> Any:
        def wrap_method(name: str) -> Any:
            def record_call(proxy: Any, *args: Any, **kwargs: Any) -> Any:
                self.calls.append(
                    self._bind_call(name, getattr(cls, name), (proxy, *args), kwargs, 1)
                )
                return {"__len__": 0, "__iter__": iter(())}.get(name, proxy)

            return record_call

        names = [member.partition(".")[2] for member in stubs.list_required_members(self._kata)]
        methods = {name: wrap_method(name) for name in names if name and name != "__init__"}
        return type(cls.__name__, (), self._add_conventional_names(methods))()

    def _bind_call(
        self, name: str, function: Any, args: Any, kwargs: Any, skipped_count: int = 0
    ) -> Call:
        declared = signature(function)
        try:
            bound = declared.bind(*args, **kwargs)
        except TypeError as error:
            raise UsageError(
                f"{name}({', '.join([*declared.parameters][skipped_count:])}): {error}."
            ) from None
        for key, value in bound.arguments.items():
            annotation = _expand_aliases(declared.parameters[key].annotation)
            bound.arguments[key] = self._convert_argument(
                value, annotation, [*bound.arguments.values()]
            )
        return Call(name, *bound.args[skipped_count:], **bound.kwargs)

    def _convert_argument(self, value: Any, annotation: str, other_arguments: list[Any]) -> Any:
        value = convert_to_numpy(value) if "torch" in self.names else value
        if type(value) is list and re.match(r"[\w.]*ndarray", annotation.lower()):
            return self.names["np"].array(value, float if "float" in annotation else None)
        if not self._node_class or "Node" not in annotation or value is None or is_node(value):
            return value
        if type(value) is list and annotation.startswith("list["):
            return [
                self._convert_argument(item, annotation.removeprefix("list["), []) for item in value
            ]
        if type(value) is list:
            return _build_nodes(self._node_class, value)
        nodes = (n for n in find_reachable_nodes(other_arguments)[0] if get_node_value(n) == value)
        return value if type(value) is Call else next(nodes, None) or self._node_class(value)


def _expand_aliases(annotation: Any, enclosing: tuple[TypeAliasType, ...] = ()) -> str:
    """`annotation` as text, with each `type` alias replaced by its value. Recursion stops."""
    origin = get_origin(annotation) or annotation
    arguments = [_expand_aliases(argument, enclosing) for argument in get_args(annotation)]
    if origin is Union:
        return " | ".join(arguments)
    if isinstance(origin, TypeAliasType) and origin not in enclosing:
        text = _expand_aliases(origin.__value__, (*enclosing, origin))
        values = dict(zip((parameter.__name__ for parameter in origin.__type_params__), arguments))
        return re.sub(r"\w+", lambda word: values.get(word[0], word[0]), text)
    name = getattr(origin, "__name__", str(origin))
    return f"{name}[{', '.join(arguments)}]" if arguments else name


def _build_nodes(node_class: Any, values: list[Any]) -> Any:
    """Build a linked list, a tree or a graph from LeetCode's notation for it."""
    links = [field.name for field in fields(node_class)][1:]
    if "neighbors" in links:
        return build_graph(node_class, [[number - 1 for number in row] for row in values])
    if "random" in links:
        return link_random_pairs(node_class, values)
    nodes = [None if value is None else node_class(value) for value in values]
    root = link_level_order(nodes, [name for name in links if name != "height"])
    if "height" in links:
        for node in filter(None, reversed(nodes)):
            node.height = 1 + max(child.height if child else 0 for child in (node.left, node.right))
    return root
