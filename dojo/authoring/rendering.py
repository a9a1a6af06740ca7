"""Write the solution and the drill of a learner's problem."""

import ast
import re
import textwrap
from collections.abc import Sequence

from dojo.authoring.problem import Problem
from dojo.content import definitions
from dojo.execution.leetcode import render_implicit_imports
from dojo.profiling import input_shapes
from dojo.profiling.signatures import Parameter, Target, TypeSpec

_NODE_FIELDS = {"ListNode": ["next"], "TreeNode": ["left", "right"]}
_DRILL_IMPORTS = {
    "random": ["Random"],
    "dojo.drill": ["Budget", "Drill", "accepts", "arguments", "in_any_order"],
    "dojo.drill.nodes": ["full_tree", "left_chain", "linked", "trees"],
    "dojo.drill.shapes": ["grids"],
}
_NUMBER_LISTS = {
    "ascending": "list(range(1, n + 1))",
    "shuffled": "Random(n).sample(range(1, n + 1), n)",
    "descending": "list(range(n, 0, -1))",
    "equal": "[1] * n",
}


def get_public_name(problem: Problem, kata_name: str) -> str:
    """A method of `Solution` is wrapped in a function that is named after the kata."""
    return kata_name if problem.target.class_name else problem.target.name


def render_solution(problem: Problem, name: str, budget: str, example: Sequence[str] = ()) -> str:
    """Return the file's definitions, below a statement. `__all__` selects what the stub has."""
    tree, public_name = problem.source.tree, get_public_name(problem, name)
    lines = problem.source.text.split("\n")
    paragraphs = [f"{name.replace('_', ' ').capitalize()}."]
    paragraphs += [] if problem.target.class_name else filter(None, [ast.get_docstring(tree)])
    paragraphs += filter(None, [textwrap.indent("\n".join(example), "    ")])
    paragraphs += [f"Budget: O({budget}) time."] if budget else []
    imports = [*render_implicit_imports(tree)]
    node_classes = [each for each in _NODE_FIELDS if re.search(rf"\b{each}\b", ast.unparse(tree))]
    imports += ["from dataclasses import dataclass"] if node_classes else []
    parts = [_render_docstring("\n\n".join(paragraphs)), "\n".join(imports)]
    parts += [f'__all__ = ["{public_name}"]', *map(_render_node_class, node_classes)]
    parts += [definitions.get_source_text(n, lines) for n in tree.body if _is_kept(n, problem)]
    parts += [_render_wrapper(problem, name)] if problem.target.class_name else []
    return "\n\n\n".join(filter(None, parts)) + "\n"


def render_drill(
    problem: Problem, name: str, shapes: dict[str, str], sizes: tuple[int, int]
) -> str:
    reference = f"solution.{get_public_name(problem, name)}"
    oracle = f"solution.{problem.brute_force.qualified_name}" if problem.brute_force else reference
    functions = [
        f'def make_{label}(n):\n    """{label.capitalize()} input."""\n    return {arguments}'
        for label, arguments in shapes.items()
    ]
    attributes = [
        "# Narrow these to what the statement allows. `accepts` drops inputs that raise.",
        "inputs = arguments(",
        *(f"    {s},  # {p.name}" for s, p in zip(problem.strategies, problem.target.parameters)),
        f").filter(accepts({oracle}))",
    ]
    attributes += [f"oracle = staticmethod({oracle})"] if problem.brute_force else []
    attributes += ["in_place = True"] if problem.target.is_in_place else []
    attributes += ["canonical = in_any_order"] if "any order" in problem.statement else []
    returns = ast.unparse(problem.function.returns) if problem.function.returns else ""
    attributes += ["tolerance = 1e-6"] if "float" in returns else []
    if shapes:
        attributes += [
            f"time = Budget(on=[{', '.join(f'make_{s}' for s in shapes)}], sizes={sizes})"
        ]
    body = "\n\n\n".join([*functions, "class TestAnswer(Drill):\n    " + "\n    ".join(attributes)])
    used_names = definitions.collect_names(ast.parse(body))
    imports = [
        f"from {module} import {', '.join(used)}"
        for module, names in _DRILL_IMPORTS.items()
        if (used := [each for each in names if each in used_names])
    ]
    imports += [
        "from hypothesis import strategies as st",
        f"from solutions import {name} as solution",
    ]
    return "\n".join(imports) + f"\n\n\n{body}\n"


def list_shapes(problem: Problem) -> dict[str, str]:
    """Return the arguments of each input shape, as an expression in n."""
    labels = ["ascending"] if problem.domain.is_sorted else [*_NUMBER_LISTS]
    labels_by_text: dict[str, str] = {}
    for label in labels[:3] if problem.domain.is_distinct else labels:
        arguments = [_render_argument(problem, each, label) for each in problem.target.parameters]
        if None not in arguments:
            text = ", ".join(map(str, arguments))
            # A lone tuple would be read as several arguments.
            labels_by_text.setdefault(f"{text}," if text.startswith("tuple") else text, label)
    is_tree = problem.target.parameters[0].type_spec == TypeSpec("treenode")
    renamed = {"ascending": "balanced", "descending": "skewed"} if is_tree else {}
    return {renamed.get(label, label): text for text, label in labels_by_text.items()}


def has_square_input(target: Target) -> bool:
    return any(map(_is_grid, target.parameters))


def _is_grid(parameter: Parameter) -> bool:
    is_rows = re.fullmatch(input_shapes.PAIRS, parameter.name) or re.fullmatch(
        input_shapes.EDGES, parameter.name
    )
    return str(parameter.type_spec).startswith("list[list") and not is_rows


def _render_argument(problem: Problem, parameter: Parameter, label: str) -> str | None:
    numbers, letters = _NUMBER_LISTS[label], problem.domain.letters
    letter = f"{letters!r}[x % {len(letters)}]"
    match parameter.type_spec:
        case TypeSpec("int" | "float"):
            is_size = input_shapes.has_only_numeric_parameters(problem.target)
            return "n" if is_size or parameter.name == "n" or label == "shuffled" else "n // 2"
        case TypeSpec("bool"):
            return "True"
        case TypeSpec("str"):
            return f'"".join({letter} for x in {numbers})'
        case TypeSpec("listnode"):
            return f"linked({numbers})"
        case TypeSpec("treenode"):
            return "left_chain(n)" if label == "descending" else "full_tree(n)"
        case TypeSpec("list", (TypeSpec("list", (cell,)),)) if _is_grid(parameter):
            value = letter if cell.name == "str" else "x % 2"
            return f"[[{value} for x in {numbers}] for _ in range(n)]"
        case TypeSpec("list", (TypeSpec("list" | "tuple" as row, (TypeSpec("int"), *_)),)):
            return f"[{'[x - 1, x]' if row == 'list' else '(x - 1, x)'} for x in {numbers}]"
        case TypeSpec("list", (TypeSpec("str"),)):
            word = f'"".join({letters!r}[int(digit) % {len(letters)}] for digit in str(x))'
            return f"[{word} for x in {numbers}]"
        case TypeSpec("list" | "set" | "tuple" as name, () | (TypeSpec("int" | "float"),)):
            return numbers if name == "list" else f"{name}({numbers})"
        case TypeSpec("dict", (TypeSpec("int"), TypeSpec("int"))):
            return f"dict(enumerate({numbers}))"
    return None


def _is_kept(node: ast.stmt, problem: Problem) -> bool:
    """Omit example calls and tests, and the node classes, which are replaced."""
    name = definitions.get_defined_name(node)
    if name in (*_NODE_FIELDS, "__all__") or getattr(node, "module", "") == "__future__":
        return False
    if isinstance(node, ast.Assign | ast.AnnAssign):
        entry_point = problem.target.class_name or problem.target.name
        is_used = any(
            name in definitions.collect_names(other)
            for other in problem.source.tree.body
            if isinstance(other, definitions.Function | ast.ClassDef)
        )
        return is_used or entry_point not in definitions.collect_names(node)
    return not isinstance(node, ast.Expr | ast.Assert) and not definitions.is_main_guard(node)


def _render_docstring(text: str) -> str:
    return '"""' + text.replace("\\", "\\\\").replace('"""', r"\"\"\"") + '\n"""'


def _render_node_class(name: str) -> str:
    fields = "".join(f"\n    {field}: {name} | None = None" for field in _NODE_FIELDS[name])
    return f"@dataclass(eq=False)\nclass {name}:\n    val: int = 0{fields}"


def _render_wrapper(problem: Problem, name: str) -> str:
    names = {parameter.name for parameter in problem.target.parameters}
    parameters = [each for each in problem.function.args.args if each.arg in names]
    returns = f" -> {ast.unparse(problem.function.returns)}" if problem.function.returns else ""
    call = f"{problem.target.qualified_name}({', '.join(each.arg for each in parameters)})"
    body = textwrap.indent(f"{_render_docstring(problem.statement)}\nreturn {call}", "    ")
    return f"def {name}({', '.join(map(ast.unparse, parameters))}){returns}:\n{body}"
