"""Inputs that the learner gives with `--input`, as an expression in n."""

import ast
import random
from functools import cache, partial

from dojo.errors import UsageError
from dojo.execution.runner import Limits
from dojo.generators import nodes
from dojo.profiling.input_shapes import ArgumentShape, Shape, is_square
from dojo.profiling.subject import ProfiledFunction
from dojo.values.calls import Arguments


def build_shape(subject: ProfiledFunction, expression: str) -> Shape:
    evaluate = cache(partial(evaluate_arguments, subject, expression))
    sample = evaluate(16)

    def build_argument_shape(index: int) -> ArgumentShape:
        return ArgumentShape(expression, lambda n: evaluate(n)[index], is_square(sample[index]))

    return Shape((), tuple(map(build_argument_shape, range(len(sample)))))


def evaluate_arguments(
    subject: ProfiledFunction, expression: str, n: int, seed: int = 0
) -> Arguments:
    """It may use the file's own names, those that LeetCode supplies, `linked` and `tree`."""
    try:
        names = {"linked": nodes.linked, "tree": nodes.tree} | subject.get_namespace(expression)
        with subject.runner.guard(Limits()):
            random.seed(seed)
            value = eval(expression.strip(), names | {"n": n})
    except SyntaxError as error:
        raise UsageError(
            f"--input {expression!r} is not a Python expression: {error.msg}."
        ) from None
    except Exception as error:
        problem = f"{type(error).__name__}: {error}"
        raise UsageError(f"--input {expression!r} fails at n = {n}: {problem}") from None
    parameter_names = [parameter.name for parameter in subject.target.parameters]
    # For a function of one parameter, `tuple(range(n))` is that one argument.
    is_tuple_literal = isinstance(ast.parse(expression.strip(), mode="eval").body, ast.Tuple)
    is_argument_tuple = type(value) is tuple and (len(parameter_names) > 1 or is_tuple_literal)
    arguments: Arguments = value if is_argument_tuple else (value,)
    if len(arguments) < len(parameter_names):
        raise UsageError(
            f"--input must give each argument, with commas between: {', '.join(parameter_names)}."
        )
    return arguments
