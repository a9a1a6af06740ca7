"""Record the calls that a statement's doctests make."""

import ast
import io
from collections.abc import Callable
from contextlib import nullcontext, redirect_stdout, suppress
from functools import cache, partial
from typing import Any
lazy import doctest  # slow to import, and unused once the examples are cached

from dojo.content import stubs
from dojo.content.catalog import Kata
from dojo.execution.attempt import get_given_classes
from dojo.values.calls import Call
from dojo.values.copying import Copier


@cache
def get_example_calls(kata: Kata) -> list[list[Call]]:
    """Return one list per function call or constructed object, with its method calls."""
    reference, classes = kata.import_solution(), get_given_classes(kata)
    histories: list[list[Call]] = []

    def record_call(
        history: list[Call], name: str, function: Any, /, *args: Any, **kwargs: Any
    ) -> Any:
        copy = Copier(classes, classes)
        history.append(Call(name, *copy(args), **copy(kwargs)))
        return function(*args, **kwargs)

    def start_history(name: str, /, *args: Any, **kwargs: Any) -> Any:
        history: list[Call] = []
        histories.append(history)
        result = record_call(history, name, getattr(reference, name), *args, **kwargs)
        return (
            _create_recording_proxy(result, partial(record_call, history))
            if name[0].isupper()
            else result
        )

    public = stubs.list_public_names(kata)
    names = vars(reference) | {name: partial(start_history, name) for name in public}
    with redirect_stdout(io.StringIO()):
        for test in doctest.DocTestFinder().find(reference, globs=names):
            for example in test.examples:
                with suppress(Exception) if example.exc_msg else nullcontext():
                    _execute_example(example.source, test.globs)
    return histories


def _execute_example(code: str, names: dict[str, Any]) -> None:
    """Execute `code`, attaching to each function that it defines its source, for reports."""

    def attach_source(function: Any, text: str) -> Any:
        function.text = text
        return function

    class LambdaAnnotator(ast.NodeTransformer):
        def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
            return ast.parse(
                f"attach_source({ast.unparse(node)}, {ast.unparse(node)!r})", mode="eval"
            ).body

    tree = LambdaAnnotator().visit(ast.parse(code))
    names["attach_source"] = attach_source
    exec(ast.unparse(tree), names)
    if isinstance(statement := tree.body[0], ast.FunctionDef):
        attach_source(names[statement.name], code.rstrip())


def _create_recording_proxy(instance: Any, record_call: Callable[..., Any]) -> Any:
    """Return a proxy that passes each method call on `instance` through `record_call`."""

    def wrap_method(name: str) -> Callable[..., Any]:
        def call(self: Any, *args: Any, **kwargs: Any) -> Any:
            result = record_call(name, getattr(instance, name), *args, **kwargs)
            return self if result is instance else result

        return call

    names = [n for n, m in vars(type(instance)).items() if callable(m) and n != "__init__"]
    methods = {name: wrap_method(name) for name in names}
    return type(
        "RecordingProxy", (), methods | {"__getattr__": lambda _, name: getattr(instance, name)}
    )()
