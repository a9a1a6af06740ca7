"""Table queries, level 3: order, limit and group.

>>> db = Database()
>>> for team, age in [(1, 30), (2, None), (1, 40)]:
...     _ = db.insert("users", {"team": team, "age": age})
>>> db.select_ordered("users", ["id"], [], [("age", "desc")], 2)
[(3,), (1,)]
>>> db.aggregate("users", [], "team", "sum", "age")
[(1, 70), (2, None)]
"""

import operator
from collections import defaultdict
from collections.abc import Callable

type _Row = dict[str, int | None]

_COMPARISONS = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_AGGREGATES: dict[str, Callable[[list[int]], int]] = {
    "count": len,
    "sum": sum,
    "min": min,
    "max": max,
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

    def select_ordered(
        self,
        table: str,
        columns: list[str],
        conditions: list[tuple[str, str, int]],
        order_by: list[tuple[str, str]],
        limit: int,
    ) -> list[tuple[int | None, ...]]:
        """Like `select_where`, but sort the rows and return the first
        `limit`, which is at least 0.

        `order_by` lists (column, "asc" or "desc"), the most significant
        first; they may repeat, and need not be in `columns`. NULL is last in
        both directions, and equal to NULL. Ties are in ascending order of id.
        """
        rows = sorted(
            self._tables[table].find_rows(conditions).values(),
            key=lambda row: [_make_sort_key(row.get(column), order) for column, order in order_by],
        )
        return [tuple(map(row.get, columns)) for row in rows[:limit]]

    def aggregate(
        self,
        table: str,
        conditions: list[tuple[str, str, int]],
        group_by: str,
        function: str,
        column: str,
    ) -> list[tuple[int | None, int | None]]:
        """Group the matching rows by their value of `group_by`. Return
        (value, result) for each group, ascending, with the NULL group last.

        `function` is "count", "sum", "min" or "max", of the group's values
        in `column` that are not NULL. If there are none, "count" gives 0
        and the others give None.
        """
        groups: dict[int | None, list[int]] = {}
        for key, value in self.select_where(table, [group_by, column], conditions):
            values = groups.setdefault(key, [])
            if value is not None:
                values.append(value)
        return [
            (
                key,
                _AGGREGATES[function](groups[key]) if groups[key] or function == "count" else None,
            )
            for key in sorted(groups, key=_make_sort_key)
        ]


def _matches(row: _Row, conditions: list[tuple[str, str, int]]) -> bool:
    return all(
        (actual := row.get(column)) is not None and _COMPARISONS[comparison](actual, value)
        for column, comparison, value in conditions
    )


def _make_sort_key(value: int | None, order: str = "asc") -> tuple[bool, int]:
    if value is None:
        return True, 0
    return False, value if order == "asc" else -value
