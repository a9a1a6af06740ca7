"""Table queries, level 1: rows.

Tables need no declaration, and each starts with no rows. A row maps columns
to integers. A column that a row lacks, or that is None, is NULL, and reads
as None. The column "id" reads as the row's id; no call tries to write it.

Constraints, at every level:
- Table and column names have 1 to 20 lowercase letters.
- Every integer in an argument is from -10**9 to 10**9.
- A list or dict argument has 0 to 10 items. The caller may change it later.
- There are at most 100,000 calls.

    >>> db = Database()
    >>> db.insert("users", {"age": 30}), db.insert("users", {"team": 7})
    (1, 2)
    >>> db.update("users", 1, {"team": 4}), db.delete("users", 3)
    (True, False)
    >>> db.select("users", ["id", "age", "team"])
    [(1, 30, 4), (2, None, 7)]

Budget: O(1) time per `insert`, `update` or `delete`, amortized.
"""

from collections import defaultdict

type _Row = dict[str, int | None]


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
        return [tuple(map(row.get, columns)) for row in self._tables[table].rows.values()]
