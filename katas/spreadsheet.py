"""Spreadsheet, level 1: values.

Constraints, at every level:
- A cell's name is a column from "A" to "Z" and then a row from 1 to 9999,
  with no leading zero: "B12".
- -10**9 <= value <= 10**9
- There are at most 100,000 calls.

    >>> sheet = Spreadsheet()
    >>> sheet.set_value("A2", 5)
    >>> sheet.set_value("B1", 0)
    >>> sheet.get_value("A2"), sheet.get_value("A1"), sheet.list_cells()
    (5, None, ['B1', 'A2'])
    >>> sheet.clear("B1"), sheet.clear("B1")
    (True, False)
"""


class Spreadsheet:
    """A grid of cells that hold integers."""

    def __init__(self) -> None:
        """Initialize a sheet whose cells are all empty."""
        raise NotImplementedError

    def set_value(self, cell: str, value: int) -> None:
        """Replace the cell's content with the value."""
        raise NotImplementedError

    def get_value(self, cell: str) -> int | None:
        """Return the cell's value, or None if it is empty."""
        raise NotImplementedError

    def clear(self, cell: str) -> bool:
        """Make the cell empty. Return whether it had any content."""
        raise NotImplementedError

    def list_cells(self) -> list[str]:
        """Return the cells that are not empty, by row and then by column."""
        raise NotImplementedError
