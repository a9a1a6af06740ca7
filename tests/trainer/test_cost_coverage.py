"""Every public callable that an answer may use has a cost, and every cost names a callable."""

import builtins
import inspect
import pkgutil
from collections.abc import MutableMapping
from importlib import import_module
from io import BytesIO, StringIO
from numbers import Real

import numpy as np
import pytest
import sortedcontainers

from dojo.meter import cost_model
from dojo.meter.call_wrappers import CallWrappers, _get_qualified_name, _is_library_callable
from dojo.meter.constant_time import CONSTANT_TIME_NAMES
from dojo.meter.steps import BlockLayout, StepCounter

MODULE_NAMES = [
    *("builtins", "math", "math.integer", "cmath", "fractions", "statistics", "random"),
    *("collections", "heapq", "bisect", "array", "queue", "graphlib", "copy"),
    *("itertools", "functools", "operator", "re", "string", "string.templatelib", "textwrap"),
    *("json", "numpy.linalg"),
]
INTERACTIVE_BUILTINS = {"copyright", "credits", "exit", "help", "license", "quit"}  # from `site`


def list_public_callables(owner):
    names = getattr(owner, "__all__", None) or dir(owner)
    members = {name: getattr(owner, name, None) for name in names if not name.startswith("_")}
    return {
        name: member
        for name, member in members.items()
        if callable(member) and not (inspect.isclass(member) and issubclass(member, BaseException))
    }


def list_module_callables(module_name):
    """The module's functions and classes, and the methods of those classes."""
    members = list_public_callables(import_module(module_name))
    if module_name == "builtins":
        members = {name: members[name] for name in members.keys() - INTERACTIVE_BUILTINS}
        members |= {view.__name__: view for view in cost_model.DICT_VIEWS}
    methods = {
        f"{class_name}.{name}": method
        for class_name, member in members.items()
        if inspect.isclass(member) and class_name != "RegexFlag"  # its methods are those of int
        for name, method in list_public_callables(member).items()
    }
    return {
        name: each for name, each in members.items() if each not in cost_model.DICT_VIEWS
    } | methods


def has_declared_cost(function):
    """Whether the meter wraps `function`, or recognizes it as constant time."""
    counter = StepCounter(BlockLayout())
    if not _is_library_callable(function.__func__ if inspect.ismethod(function) else function):
        return False
    name = _get_qualified_name(function, is_method=inspect.ismethod(function))
    if name.startswith("numpy."):  # the default for NumPy, the result's size, is no declaration
        return name in cost_model.COST_RULES or name in CONSTANT_TIME_NAMES
    return (
        CallWrappers(counter).wrap_callable(1, function) is not function
        or not counter.unmodeled_calls
    )


@pytest.mark.parametrize("module_name", MODULE_NAMES)
def test_every_public_callable_has_a_cost_or_is_declared_constant(module_name):
    callables = list_module_callables(module_name)
    assert callables
    assert [name for name, function in callables.items() if not has_declared_cost(function)] == []


def test_a_callable_that_loses_its_entry_is_detected(monkeypatch):
    monkeypatch.delitem(cost_model.COST_RULES, "math.comb")
    assert not has_declared_cost(pkgutil.resolve_name("math.integer:comb"))


def test_every_entry_names_a_callable():
    modules = [*map(import_module, MODULE_NAMES), sortedcontainers]
    classes = [MutableMapping, Real, BytesIO, StringIO, np.ndarray, *cost_model.DICT_VIEWS]
    classes += [
        each for module in modules for each in vars(module).values() if inspect.isclass(each)
    ]
    owners = [("", builtins), ("", sortedcontainers)]
    owners += [(owner.__name__, owner) for owner in (*modules, np, *classes)]
    existing_names = {
        f"{owner_name}.{name}".lstrip(".") for owner_name, owner in owners for name in dir(owner)
    }
    assert sorted((cost_model.COST_RULES.keys() | CONSTANT_TIME_NAMES) - existing_names) == []


def test_no_callable_has_a_cost_rule_and_is_declared_constant():
    assert not cost_model.COST_RULES.keys() & CONSTANT_TIME_NAMES
