"""Spreadsheet, level 2: formulas.

A formula is one or more terms joined by "+" or "-", with no spaces. A term
is a cell's name, or an integer from 0 to 10**9 with no sign or leading
zero. Its value always follows the current values of the cells that it
refers to, and an empty cell counts as 0. A cell holds a value or a formula:
each replaces the other, and a cell with either is not empty.

A formula has at most 200 characters. It is well formed, except that terms
may be missing, as in "", "-1", "A1+" or "A1+-2". No formula that you are
given would make a cell depend on itself.

    >>> sheet = Spreadsheet()
    >>> sheet.set_formula("C1", "10-A1+B1"), sheet.set_formula("C1", "A1+")
    (True, False)
    >>> sheet.set_value("A1", 3)
    >>> sheet.get_value("C1")
    7
"""

import re
from typing import NamedTuple


class _Formula(NamedTuple):
    constant: int
    references: list[tuple[int, str]]  # (sign, cell)


class Spreadsheet:
    """A grid of cells that hold integers."""

    def __init__(self) -> None:
        """Initialize a sheet whose cells are all empty."""
        self._formulas: dict[str, _Formula] = {}  # a value is a formula with no references

    def set_value(self, cell: str, value: int) -> None:
        """Replace the cell's content with the value."""
        self._formulas[cell] = _Formula(value, [])

    def get_value(self, cell: str) -> int | None:
        """Return the cell's value, or None if it is empty."""
        return self._evaluate(cell, {}) if cell in self._formulas else None

    def clear(self, cell: str) -> bool:
        """Make the cell empty. Return whether it had any content."""
        return self._formulas.pop(cell, None) is not None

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
        self._formulas[cell] = parsed
        return True

    def _evaluate(self, cell: str, memo: dict[str, int]) -> int:
        if cell not in memo:
            total, references = self._formulas.get(cell, _Formula(0, []))
            for sign, other in references:
                total += sign * self._evaluate(other, memo)
            memo[cell] = total
        return memo[cell]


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
