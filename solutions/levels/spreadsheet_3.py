"""Spreadsheet, level 3: recompute only the dependents.

A cell's dependents are the cells whose formulas refer to it, and their
dependents in turn. Any reference counts, even in "A1-A1".

    >>> sheet = Spreadsheet()
    >>> sheet.set_formula("B1", "A1+1"), sheet.set_formula("C1", "B1+B1")
    (True, True)
    >>> sheet.list_dependents("A1")
    ['B1', 'C1']

Budget: O(d) time per `set_value`, where d counts the cell and the terms of
its dependents; O(1) time per `get_value`. Both are amortized, so a read
may do the work of an earlier write. The other methods have no budget.
"""

import re
from collections import Counter, defaultdict
from typing import NamedTuple


class _Formula(NamedTuple):
    constant: int
    references: list[tuple[int, str]]  # (sign, cell)


class Spreadsheet:
    """A grid of cells that hold integers."""

    def __init__(self) -> None:
        """Initialize a sheet whose cells are all empty."""
        self._formulas: dict[str, _Formula] = {}  # a value is a formula with no references
        self._values: dict[str, int] = {}
        self._direct_dependents: defaultdict[str, set[str]] = defaultdict(set)

    def set_value(self, cell: str, value: int) -> None:
        """Replace the cell's content with the value."""
        self._write(cell, _Formula(value, []))

    def get_value(self, cell: str) -> int | None:
        """Return the cell's value, or None if it is empty."""
        return self._values.get(cell)

    def clear(self, cell: str) -> bool:
        """Make the cell empty. Return whether it had any content."""
        had_content = cell in self._formulas
        self._write(cell, None)
        return had_content

    def list_cells(self) -> list[str]:
        """Return the cells that are not empty, by row and then by column."""
        return sorted(self._formulas, key=_parse_cell)

    def set_formula(self, cell: str, formula: str) -> bool:
        """Replace the cell's content with the formula, and return True. If
        a term is missing, change nothing and return False.
        """
        parsed = _parse_formula(formula)
        if parsed is None:
            return False
        self._write(cell, parsed)
        return True

    def list_dependents(self, cell: str) -> list[str]:
        """Return the cell's dependents, by row and then by column. The cell
        may be empty.
        """
        return sorted(self._find_dependents(cell), key=_parse_cell)

    def _write(self, cell: str, formula: _Formula | None) -> None:
        if previous := self._formulas.pop(cell, None):
            del self._values[cell]
            for _, other in previous.references:
                self._direct_dependents[other].discard(cell)
        if formula:
            self._formulas[cell] = formula
            for _, other in formula.references:
                self._direct_dependents[other].add(cell)
        self._recompute(cell)

    def _recompute(self, start: str) -> None:
        # Kahn's algorithm on the affected cells: each is evaluated once, after its references.
        in_degree: Counter[str] = Counter()
        for cell in {start, *self._find_dependents(start)}:
            in_degree.update(self._direct_dependents[cell])
        ready = [start]
        while ready:
            cell = ready.pop()
            if formula := self._formulas.get(cell):
                terms = (sign * self._values.get(other, 0) for sign, other in formula.references)
                self._values[cell] = formula.constant + sum(terms)
            for dependent in self._direct_dependents[cell]:
                in_degree[dependent] -= 1
                if in_degree[dependent] == 0:
                    ready.append(dependent)

    def _find_dependents(self, cell: str) -> set[str]:
        visited: set[str] = set()
        stack = [cell]
        while stack:
            unvisited = self._direct_dependents[stack.pop()] - visited
            visited |= unvisited
            stack.extend(unvisited)
        return visited


def _parse_cell(cell: str) -> tuple[int, int]:
    return int(cell[1:]), ord(cell[0])


def _parse_formula(text: str) -> _Formula | None:
    constant = 0
    references: list[tuple[int, str]] = []
    for operator, term in re.findall(r"([+-])([^+-]*)", "+" + text):
        sign = 1 if operator == "+" else -1
        if not term:
            return None
        if term.isdigit():
            constant += sign * int(term)
        else:
            references.append((sign, term))
    return _Formula(constant, references)
