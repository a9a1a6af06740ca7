"""The trainer's import graph is layered and acyclic."""

import ast
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

import dojo

PACKAGE = Path(dojo.__file__).parent
LAYERS = [
    *(
        "__main__",
        "cli",
        "views",
        "session",
        "authoring",
        "progress",
        "workers",
        "grading",
        "profiling",
    ),
    *("drill", "checks", "generators", "execution", "values", "workspace", "content"),
    *("complexity", "scheduling", "meter", "results", "errors"),
]


def get_module_name(path):
    parts = path.relative_to(PACKAGE.parent).with_suffix("").parts
    return ".".join(parts).removesuffix(".__init__")


def list_imports(code):
    """Every dotted name that `code` imports: eagerly, lazily, or only for a type checker."""
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = "." * node.level + (node.module or "")
            yield from (f"{module}.{alias.name}" for alias in node.names)


def build_import_graph(sources):
    """Map each module in `sources` to the modules in `sources` that it imports."""

    def resolve_module(name):
        return name if name in sources else name.rpartition(".")[0]

    return {
        module: set(map(resolve_module, list_imports(code))) & sources.keys()
        for module, code in sources.items()
    }


SOURCES = {get_module_name(path): path.read_text("utf-8") for path in PACKAGE.rglob("*.py")}
GRAPH = build_import_graph(SOURCES)


def test_every_form_of_import_is_listed():
    code = "import a\nlazy from b import c\nif TYPE_CHECKING:\n    import d\ndef f():\n    import e"
    assert sorted(list_imports(code)) == ["a", "b.c", "d", "e"]


def test_a_cycle_through_a_type_checking_import_is_detected():
    sources = {"p.a": "from p.b import B", "p.b": "if TYPE_CHECKING:\n    from p import a"}
    with pytest.raises(CycleError):
        TopologicalSorter(build_import_graph(sources)).prepare()


def test_each_package_imports_only_lower_layers():
    def get_layer_index(module):
        return LAYERS.index(module.split(".")[1]) if "." in module else len(LAYERS)

    upward_imports = [
        (module, imported)
        for module, imports in GRAPH.items()
        for imported in imports
        if get_layer_index(imported) < get_layer_index(module)
    ]
    assert upward_imports == []


def test_the_import_graph_has_no_cycle():
    assert set(TopologicalSorter(GRAPH).static_order()) == set(SOURCES)


def test_the_meter_imports_no_other_package():
    imports = {name for module in GRAPH if "dojo.meter" in module for name in GRAPH[module]}
    assert [name for name in imports if not name.startswith("dojo.meter")] == []


def test_imports_are_absolute_and_avoid_pytest_internals():
    for module, code in SOURCES.items():
        assert not [name for name in list_imports(code) if name.startswith((".", "_pytest"))], (
            module
        )


def test_drills_import_only_the_public_api():
    for path in (PACKAGE.parent / "tests/drills").rglob("*.py"):
        imports = [name for name in list_imports(path.read_text("utf-8")) if name[:5] == "dojo."]
        assert [name for name in imports if not name.startswith("dojo.drill.")] == [], path.name
