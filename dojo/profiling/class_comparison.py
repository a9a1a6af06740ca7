"""Run two classes on the same call sequences, and find the shortest on which they differ."""

import ast
from functools import cached_property

from dojo.errors import UsageError
from dojo.execution.runner import DEFAULT_RECURSION_LIMIT, Limits
from dojo.execution.source import Source
from dojo.generators.strategies import Script, Strategy, find_minimal_example, scripts
from dojo.profiling import signatures
from dojo.profiling.differential import Comparison, Difference, are_equivalent
from dojo.profiling.signatures import Parameter, Target
from dojo.profiling.strategy_source import Domain, evaluate_strategy, render_strategy
from dojo.profiling.subject import ProfiledFunction
from dojo.values.calls import Call, Calls, Run

_DRAW_COUNT = 600
_LIMITS = Limits(400_000, DEFAULT_RECURSION_LIMIT)
# Few values, so that calls often share a key. A constructor's number is usually a capacity.
_METHOD_DOMAIN = Domain(numbers="(st.integers(0, 3) | st.integers(-3, 9))", letters="ab")
_CONSTRUCTOR_DOMAIN = Domain(numbers="st.integers(1, 4)", letters="ab")


def list_methods(source: Source, class_name: str) -> list[Target]:
    """Return the public methods of the class, or none if the file has no such class."""
    classes = {node.name: node for node in source.tree.body if isinstance(node, ast.ClassDef)}
    return [
        signatures.find_targets(source.tree, f"{class_name}.{node.name}", source.path.name)[0]
        for node in (classes[class_name].body if class_name in classes else ())
        if isinstance(node, ast.FunctionDef) and not node.name.startswith("_")
        if "property" not in map(ast.unparse, node.decorator_list)
    ]


class ClassComparison(Comparison):
    """The slow class is trusted: a call on which it raises is taken to be invalid, and dropped."""

    def find_minimal_difference(self) -> Difference | None:
        """Return both runs, up to the first call whose results differ."""
        first = next(iter(self._methods.values()))
        constructor = first.parameters[: first.constructor_arity]
        methods = {
            name: _build_strategies(each.parameters[each.constructor_arity :], _METHOD_DOMAIN)
            for name, each in self._methods.items()
        }
        strategy = scripts(new=_build_strategies(constructor, _CONSTRUCTOR_DOMAIN), **methods)
        script = find_minimal_example(strategy, _DRAW_COUNT, self._find_difference)
        return script and self._find_difference(script)

    @cached_property
    def _methods(self) -> dict[str, Target]:
        """The methods that both have, as the class with more annotations declares them."""
        fast, slow = (
            {m.name: m for m in list_methods(each.runner.source, each.target.class_name)}
            for each in (self.fast, self.slow)
        )
        if not fast.keys() & slow.keys():
            names = f"{self.fast.target.class_name} and {self.slow.target.class_name}"
            raise UsageError(f"{names} have no public method in common.")
        return {
            name: max(slow[name], fast[name], key=_count_annotations)
            for name in slow
            if name in fast
        }

    def _find_difference(self, script: Script) -> Difference | None:
        self._on_progress()
        steps = [Call(*step) for step in script.steps]
        while (slow := _run_script(self.slow, script, steps)).error:
            if len(slow.calls) == 1:
                self.skipped_count += 1
                return None
            del steps[len(slow.calls) - 2]
        fast = _run_script(self.fast, script, steps)
        for index, (got, expected) in enumerate(zip(fast.results[1:], slow.results[1:]), start=1):
            is_compared = not self._methods[slow.calls[index].name].is_in_place
            if is_compared and not are_equivalent(got, expected, self._any_order):
                return Difference(fast.truncate_after(index), slow.truncate_after(index))
        if fast.error:
            return Difference(fast, slow.truncate_after(len(fast.calls) - 1))
        self.agreed_count += bool(steps)
        return None


def _count_annotations(target: Target) -> int:
    return sum(parameter.type_spec is not None for parameter in target.parameters)


def _build_strategies(parameters: tuple[Parameter, ...], domain: Domain) -> list[Strategy]:
    strategies = []
    for parameter in parameters:
        if not (source := render_strategy(parameter.type_spec, parameter.name, domain)):
            raise UsageError(
                f"Give `{parameter.name}` a type annotation, such as int or list[str]."
            )
        strategies.append(evaluate_strategy(source))
    return strategies


def _run_script(subject: ProfiledFunction, script: Script, steps: list[Call]) -> Run:
    calls: Calls = (Call(subject.target.class_name, *script.new), *steps)
    return subject.runner.run(subject.runner.create_executor(subject.load_module()), calls, _LIMITS)
