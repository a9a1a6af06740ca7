"""Table queries, level 2: filters.

A condition is (column, operator, integer), and the operator is one of "=",
"!=", "<", "<=", ">" and ">=". NULL satisfies no condition, not even "!=". A
row matches if it satisfies all the conditions, so every row matches [].

    >>> db = Database()
    >>> db.insert("users", {"age": 30}), db.insert("users", {"team": 7})
    (1, 2)
    >>> db.select_where("users", ["id"], [("age", "!=", 40)])
    [(1,)]
    >>> db.update_where("users", [], {"age": 40})
    2
    >>> db.delete_where("users", [("age", ">=", 40), ("team", "=", 7)])
    1
"""

import operator
from collections import defaultdict

type _Row = dict[str, int | None]

_COMPARISONS = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


class _Table:
    def __init__(self) -> None:
        self.rows: dict[int, _Row] = {}  # in order of id
        self._last_id = 0

    def insert(self, values: _Row) -> int:
        self._last_id += 1
        self.rows[self._last_id] = {"id": self._last_id, **values}
        return self._last_id

    def update(self, row_id: int, changes: _Row) -> bool:
        if row_id not in self.rows:
            return False
        self.rows[row_id].update(changes)
        return True

    def delete(self, row_id: int) -> bool:
        if row_id not in self.rows:
            return False
        del self.rows[row_id]
        return True

    def find_rows(self, conditions: list[tuple[str, str, int]]) -> dict[int, _Row]:
        return {i: row for i, row in self.rows.items() if _matches(row, conditions)}


class Database:
    """Tables of rows, by name."""

    def __init__(self) -> None:
        """Initialize a database with no rows."""
        self._tables: defaultdict[str, _Table] = defaultdict(_Table)

    def insert(self, table: str, row: dict[str, int | None]) -> int:
        """Add the row and return its id. Each table counts its ids from 1,
        and never reuses one.
        """
        return self._tables[table].insert(row)

    def update(self, table: str, row_id: int, changes: dict[str, int | None]) -> bool:
        """Set these columns of the row, if it exists. Return whether it does."""
        return self._tables[table].update(row_id, changes)

    def delete(self, table: str, row_id: int) -> bool:
        """Delete the row. Return whether it existed."""
        return self._tables[table].delete(row_id)

    def select(self, table: str, columns: list[str]) -> list[tuple[int | None, ...]]:
        """Return a tuple of these columns for each row, in order of id."""
        return self.select_where(table, columns, [])

    def select_where(
        self, table: str, columns: list[str], conditions: list[tuple[str, str, int]]
    ) -> list[tuple[int | None, ...]]:
        """Like `select`, for the matching rows."""
        rows = self._tables[table].find_rows(conditions)
        return [tuple(map(row.get, columns)) for row in rows.values()]

    def update_where(
        self, table: str, conditions: list[tuple[str, str, int]], changes: dict[str, int | None]
    ) -> int:
        """Update the matching rows. Return how many matched, changed or not."""
        row_ids = self._tables[table].find_rows(conditions)
        for row_id in row_ids:
            self.update(table, row_id, changes)
        return len(row_ids)

    def delete_where(self, table: str, conditions: list[tuple[str, str, int]]) -> int:
        """Delete the matching rows, and return how many there were."""
        row_ids = self._tables[table].find_rows(conditions)
        for row_id in row_ids:
            self.delete(table, row_id)
        return len(row_ids)


def _matches(row: _Row, conditions: list[tuple[str, str, int]]) -> bool:
    return all(
        (actual := row.get(column)) is not None and _COMPARISONS[comparison](actual, value)
        for column, comparison, value in conditions
    )
