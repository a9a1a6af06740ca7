"""Derive a Hypothesis strategy from a type, as source text, so that a drill can contain it."""

import re
from dataclasses import dataclass

from hypothesis import strategies as st

from dojo.generators.nodes import linked, trees
from dojo.generators.strategies import Strategy
from dojo.generators.structures import grids
from dojo.profiling import input_shapes
from dojo.profiling.signatures import TypeSpec


@dataclass(frozen=True)
class Domain:
    """The values that a strategy draws."""

    numbers: str = "st.integers(-3, 9)"
    letters: str = "abc"
    is_non_empty: bool = False
    is_sorted: bool = False
    is_distinct: bool = False


def evaluate_strategy(source: str) -> Strategy:
    strategy: Strategy = eval(source, {"st": st, "linked": linked, "trees": trees, "grids": grids})
    return strategy


def render_strategy(type_spec: TypeSpec | None, name: str, domain: Domain) -> str | None:
    """Return None if the type is not supported. `name` is the parameter's."""
    if type_spec is None:
        return None
    inner = [render_strategy(part, name, domain) for part in type_spec.arguments]
    parts = [part for part in inner if part] or [domain.numbers]
    if None in inner:
        return None
    sizes = f"{'min_size=1, ' if domain.is_non_empty else ''}max_size=8"
    match type_spec:
        case TypeSpec("int"):
            return domain.numbers
        case TypeSpec("float"):
            return f"{domain.numbers}.map(lambda number: number / 2)"
        case TypeSpec("bool"):
            return "st.booleans()"
        case TypeSpec("str"):
            return f"st.text({domain.letters!r}, {sizes})"
        case TypeSpec("listnode"):
            return f"{render_strategy(TypeSpec('list'), name, domain)}.map(linked)"
        case TypeSpec("treenode"):
            return "trees().filter(bool)" if domain.is_non_empty else "trees()"
        case TypeSpec("tuple", (_, _, *_)):
            return f"st.tuples({', '.join(parts)})"
        case TypeSpec("list", (TypeSpec("list", (TypeSpec("int" | "str") as cell,)),)):
            is_int = cell.name == "int"
            cells = "st.integers(0, 5)" if is_int else f"st.sampled_from({domain.letters!r})"
            return _render_matrix(name, cells, domain)
        case TypeSpec("list" | "tuple" | "set" as collection):
            is_hashable = not any(part.arguments for part in type_spec.arguments)
            unique = ", unique=True" if domain.is_distinct and is_hashable else ""
            order = ".map(sorted)" if domain.is_sorted and is_hashable else ""
            conversion = "" if collection == "list" else f".map({collection})"
            return f"st.lists({parts[0]}, {sizes}{unique}){order}{conversion}"
        case TypeSpec("dict" | "frozendict" as mapping, (_, _)):
            conversion = "" if mapping == "dict" else ".map(frozendict)"
            return f"st.dictionaries({parts[0]}, {parts[1]}, max_size=5){conversion}"
    return None


def _render_matrix(name: str, cells: str, domain: Domain) -> str:
    if re.fullmatch(input_shapes.PAIRS, name):
        pairs = f"st.lists({cells}, min_size=2, max_size=2).map(sorted)"
        return f"st.lists({pairs}, min_size={int(domain.is_non_empty)}, max_size=5)"
    if re.fullmatch(input_shapes.EDGES, name):
        return f"grids({cells}, min_width=2, max_width=3)"
    return f"grids({cells})"
