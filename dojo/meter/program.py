"""Compile source text, and load it as a new module with or without instrumentation."""

import ast
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property, lru_cache
from types import CodeType, ModuleType

from dojo.meter import hooks, iteration_limit, prints
from dojo.meter.instrumentation import instrument_tree
from dojo.meter.steps import StepCounter

MODULE_NAME = "attempt"
_AST_RECURSION_LIMIT = 10_000  # a visitor uses several frames for each level of a syntax tree


class Program:
    """Compiled from text, never imported: a cached `.pyc` can miss a quick edit."""

    def __init__(
        self, text: str, filename: str, edit_tree: Callable[[ast.Module], None] = lambda _: None
    ) -> None:
        """`edit_tree` changes the syntax tree in place, before each compilation.

        Programs with equal arguments share their code objects, but no counter or module.
        """
        self.text = text
        self.filename = filename
        self._code = _compile_text(text, filename, edit_tree)
        self.step_counter = StepCounter(self._code.layout)
        self._hook_globals = hooks.build_hook_globals(self.step_counter)

    def load(
        self, *, metered: bool, show_prints: bool, names: Mapping[str, object] = {}
    ) -> ModuleType:
        """Run the text as a new module, with `names` predefined in its globals."""
        if metered:
            return self._execute(self._code.metered, {**names, **self._hook_globals}, show_prints)
        return self._execute(self._code.plain, names, show_prints)

    def load_bounded(self, names: Mapping[str, object]) -> ModuleType:
        """Load it with only the checks that an `IterationLimit` needs."""
        return self._execute(
            self._code.bounded, {**names, **iteration_limit.get_unlimited_globals()}, False
        )

    def _execute(
        self, code: CodeType, names: Mapping[str, object], show_prints: bool
    ) -> ModuleType:
        module = ModuleType(MODULE_NAME)
        module.__file__ = self.filename
        vars(module).update(names)
        vars(module).update(
            {prints.PRINTS_ENABLED: show_prints, prints.DISCARD_OUTPUT: lambda *_, **__: None}
        )
        sys.modules[MODULE_NAME] = module  # where dataclasses look their module up
        exec(code, vars(module))
        return module


class _CompiledText:
    """The code objects of one text: with the meter, with iteration checks, and with neither."""

    def __init__(self, text: str, filename: str, edit_tree: Callable[[ast.Module], None]) -> None:
        self._text = text
        self._filename = filename
        self._edit_tree = edit_tree
        with self._allow_deep_syntax():
            tree = self._parse_source()
            self.layout = instrument_tree(tree)
            self.metered = self._compile_tree(tree)

    @cached_property
    def plain(self) -> CodeType:
        with self._allow_deep_syntax():
            return self._compile_tree(self._parse_source())

    @cached_property
    def bounded(self) -> CodeType:
        with self._allow_deep_syntax():
            iteration_limit.insert_iteration_checks(tree := self._parse_source())
            return self._compile_tree(tree)

    def _parse_source(self) -> ast.Module:
        tree = ast.parse(self._text, self._filename)
        self._edit_tree(tree)
        prints.guard_prints(tree, self._text)
        return tree

    def _compile_tree(self, tree: ast.Module) -> CodeType:
        return compile(tree, self._filename, "exec", dont_inherit=True)

    @contextmanager
    def _allow_deep_syntax(self) -> Iterator[None]:
        try:
            with override_recursion_limit(max(sys.getrecursionlimit(), _AST_RECURSION_LIMIT)):
                yield
        except RecursionError, MemoryError:  # the parser reports a stack overflow as the latter
            message = "the code nests too deeply: split the longest chain of `elif` or of operators"
            raise SyntaxError(message, (self._filename, 1, 1, "")) from None


# Each level of a kata, and each phase of shrinking, creates a `Program` of the same text.
_compile_text = lru_cache(maxsize=8)(_CompiledText)


@contextmanager
def override_recursion_limit(limit: int) -> Iterator[None]:
    previous_limit = sys.getrecursionlimit()
    sys.setrecursionlimit(limit)
    try:
        yield
    finally:
        sys.setrecursionlimit(previous_limit)
