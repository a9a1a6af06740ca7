"""Spreadsheet, level 4: cycles and ranges.

A formula may now be one that would make its cell depend on itself, directly
or indirectly. `set_formula` then changes nothing and returns False.

A term may also be a range, such as "SUM(A1:B3)": the sum of the rectangle
with these top left and bottom right cells, inclusive. It refers to every
cell in the rectangle, even an empty one. A range has 1 to 100 cells.

    >>> sheet = Spreadsheet()
    >>> sheet.set_formula("C1", "1+SUM(A1:B3)")
    True
    >>> sheet.set_value("B2", 4)
    >>> sheet.set_formula("A3", "C1"), sheet.get_value("C1")
    (False, 5)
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
        downstream = {cell, *self._find_dependents(cell)}
        if any(other in downstream for _, other in parsed.references):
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
        elif term.startswith("SUM("):
            references.extend((sign, cell) for cell in _expand_range(term[4:-1]))
        else:
            references.append((sign, term))
    return _Formula(constant, references)


def _expand_range(text: str) -> list[str]:
    (top, left), (bottom, right) = map(_parse_cell, text.split(":"))
    rows, columns = range(top, bottom + 1), range(left, right + 1)
    return [f"{chr(column)}{row}" for row in rows for column in columns]
