"""Derive a kata's stub from its solution, and query what the stub specifies."""

import ast
import re
import sys
import textwrap
from functools import cache
from typing import Literal

from dojo.content import definitions
from dojo.content.catalog import Kata
from dojo.content.definitions import Function, get_defined_name, get_first_line, get_source_text
from dojo.errors import DojoError
lazy from dojo.content.pytorch import translate_stub

# Parentheses nest at most two deep inside a formula, as in O((V + E) log(min(a, b))).
_FORMULA = r"(?:[^()]|\((?:[^()]|\([^()]*\))*\))+"
_BUDGET = re.compile(rf"O\(({_FORMULA})\)((?: (?!O\()[\w,]+){{0,3}})")


@cache
def build_stub(kata: Kata, *, uses_torch: bool = False) -> str:
    """Return the solution's statement, its public signatures and the definitions they use."""
    text = kata.read_solution()
    lines = text.splitlines()
    try:
        docstring, *body = ast.parse(text).body
    except (SyntaxError, ValueError) as error:  # the learner edits their own katas' references
        raise DojoError(f"{kata.solution_path} is invalid: {error}") from None
    sources = {node: _render_skeleton(node, lines) for node in _list_exported(body)}
    while True:  # annotations and `type` aliases are lazy, so they may refer to later definitions
        names = definitions.collect_names(ast.parse("\n".join(sources.values())))
        if not (missing := [n for n in body if n not in sources and get_defined_name(n) in names]):
            break
        sources |= {node: get_source_text(node, lines) for node in missing}

    examples = re.findall(r"^ *(?:>>>|\.\.\.) (.*)", text, re.MULTILINE)
    imports = _render_imports(body, names | set(re.findall(r"\w+", " ".join(examples))))
    statement = get_source_text(docstring, lines).removesuffix('"""').rstrip()
    paragraphs = filter(None, [statement, _render_restrictions(kata, uses_torch)])
    stub = "\n\n".join(["\n\n".join(paragraphs) + '\n"""', *imports])
    follows_assignment = False
    for node in sorted(sources, key=lambda node: node.lineno):
        is_assignment = not isinstance(node, Function | ast.ClassDef)
        assignment_separator = "\n" if follows_assignment else "\n\n"
        stub += (assignment_separator if is_assignment else "\n\n\n") + sources[node]
        follows_assignment = is_assignment
    return translate_stub(stub + "\n") if uses_torch else stub + "\n"


def build_starting_stub(kata: Kata, *, uses_torch: bool = False) -> str:
    """Return what the learner's file starts as: the stub of level 1."""
    return build_stub(kata.get_level(1), uses_torch=uses_torch)


def build_level_statement(kata: Kata, *, uses_torch: bool = False) -> str:
    """Return the stub without the functions that are unchanged since the previous level."""
    stub = build_stub(kata, uses_torch=uses_torch)
    if kata.level == 1:
        return stub
    previous = ast.parse(build_stub(kata.get_level(kata.level - 1), uses_torch=uses_torch))
    known = {(owner, ast.dump(node)) for owner, node in _list_statements(previous)}
    omitted_lines = {
        number
        for owner, node in _list_statements(ast.parse(stub))
        if (owner, ast.dump(node)) in known
        for number in range(get_first_line(node), (node.end_lineno or 0) + 1)
    }
    lines = enumerate(stub.splitlines(keepends=True), start=1)
    return "".join(line for number, line in lines if number not in omitted_lines)


def parse_stub(kata: Kata) -> ast.Module:
    return ast.parse(build_stub(kata))


@cache
def list_required_members(kata: Kata) -> list[str]:
    """Return what the learner must implement, as `function` or `Class.method`."""
    return definitions.list_unimplemented(parse_stub(kata))


def list_new_members(kata: Kata) -> list[str]:
    """Return the required members that no earlier level has."""
    earlier = list_required_members(kata.get_level(kata.level - 1)) if kata.level > 1 else []
    return [member for member in list_required_members(kata) if member not in earlier]


def list_public_names(kata: Kata) -> list[str]:
    """Return the functions and classes that the learner must implement."""
    return list(dict.fromkeys(member.partition(".")[0] for member in list_required_members(kata)))


@cache
def list_given_classes(kata: Kata) -> list[str]:
    """Return the classes that the stub defines in full, such as `ListNode`."""
    classes = (node.name for node in parse_stub(kata).body if isinstance(node, ast.ClassDef))
    return [name for name in classes if name not in list_public_names(kata)]


def count_parameters(kata: Kata, function: str) -> int:
    return len(dict(definitions.iter_functions(parse_stub(kata)))[function].args.args)


@cache
def get_stated_budgets(
    kata: Kata, target: str, resource: Literal["time", "space", "any"]
) -> list[str]:
    """Return the formulas after "Budget:" in the docstrings of `target`, then of the module."""
    tree = parse_stub(kata)
    nodes = [
        part for node in tree.body if get_defined_name(node) == target for part in ast.walk(node)
    ]
    documented = [*(node for node in nodes if isinstance(node, Function | ast.ClassDef)), tree]
    clauses = ((ast.get_docstring(node) or "").partition("Budget:")[2] for node in documented)
    matches = _BUDGET.findall(" ".join(" ".join(clause.split()) for clause in clauses))
    return [formula for formula, words in matches if resource == "any" or resource in words]


def _list_statements(stub: ast.Module) -> list[tuple[str, ast.stmt]]:
    """Return (its class's name or "", statement) for all but the module's docstring."""
    body = stub.body[1:]
    classes = [node for node in body if isinstance(node, ast.ClassDef)]
    members = [(node.name, member) for node in classes for member in node.body]
    return [("", node) for node in body] + members


def _list_exported(body: list[ast.stmt]) -> list[ast.stmt]:
    """Return the public definitions; if the module has `__all__`, only those that it names."""
    public = [node for node in body if _is_public(node)]
    for node in body:
        if isinstance(node, ast.Assign) and get_defined_name(node) == "__all__":
            return [
                each for each in public if get_defined_name(each) in ast.literal_eval(node.value)
            ]
    return public


def _is_public(node: ast.stmt) -> bool:
    is_definition = isinstance(node, Function | ast.ClassDef)
    name = str(get_defined_name(node))
    return is_definition and (not name.startswith("_") or name.endswith("__"))


def _render_header(node: Function | ast.ClassDef, lines: list[str]) -> str:
    """Return the source up to the end of the docstring, or of the signature if there is none."""
    first = node.body[0]
    end = first.end_lineno if definitions.is_literal(first) else get_first_line(first) - 1
    return "\n".join(lines[get_first_line(node) - 1 : end]).rstrip()


def _render_skeleton(node: ast.stmt, lines: list[str]) -> str:
    """Replace each function body with a placeholder. A class without methods is kept in full."""
    if isinstance(node, Function):
        indent = " " * node.body[0].col_offset
        return f"{_render_header(node, lines)}\n{indent}raise NotImplementedError"
    assert isinstance(node, ast.ClassDef)
    methods = [
        _render_skeleton(method, lines)
        for method in node.body
        if isinstance(method, Function) and _is_public(method)
        if definitions.list_statements(method) and method.name != "__post_init__"
    ]
    if not methods:
        return get_source_text(node, lines)
    fields = [
        get_source_text(field, lines)
        for field in node.body
        if isinstance(field, ast.AnnAssign) and not str(get_defined_name(field)).startswith("_")
    ]
    return "\n\n".join(filter(None, [_render_header(node, lines), "\n".join(fields), *methods]))


def _render_imports(body: list[ast.stmt], used_names: set[str]) -> list[str]:
    """Keep only the imports of `used_names`: `import heapq` would reveal the solution."""
    blocks: dict[bool, list[str]] = {}  # keyed by whether the module is in the standard library
    for node in body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = getattr(node, "module", node.names[0].name).partition(".")[0]
            if module != "__future__":
                node.names = [a for a in node.names if (a.asname or a.name) in used_names]
            if node.names:
                blocks.setdefault(module in sys.stdlib_module_names, []).append(ast.unparse(node))
    return ["\n".join(block) for block in blocks.values()]


def _render_restrictions(kata: Kata, uses_torch: bool) -> str:
    sentences = [f"You may use {library}." for library in kata.libraries]
    if uses_torch:
        sentences = ["You may use torch. Gradients must flow through any forward pass or loss."]
        if names := ", ".join(f"`{name}`" for name in kata.torch_off_limits):
            sentences.append(f"Off limits in PyTorch, in any spelling: {names}.")
    if kata.off_limits:
        sentences.append(f"Off limits: {', '.join(f'`{name}`' for name in kata.off_limits)}.")
    return textwrap.fill(" ".join(sentences), width=78)
