type _Row = dict[str, int | None]
type _Conditions = list[tuple[str, str, int]]
type _Result = list[tuple[int | None, ...]]


class ScanningDatabase:
    """Answer every call with a full scan, and join with nested loops."""

    def __init__(self) -> None:
        self._tables: dict[str, list[_Row]] = {}  # a deleted row is {}

    def insert(self, table: str, row: _Row) -> int:
        rows = self._tables.setdefault(table, [])
        rows.append(row | {"id": len(rows) + 1})
        return len(rows)

    def update(self, table: str, row_id: int, changes: _Row) -> bool:
        return self.update_where(table, [("id", "=", row_id)], changes) == 1

    def delete(self, table: str, row_id: int) -> bool:
        return self.delete_where(table, [("id", "=", row_id)]) == 1

    def select(self, table: str, columns: list[str]) -> _Result:
        return self.select_where(table, columns, [])

    def select_where(self, table: str, columns: list[str], conditions: _Conditions) -> _Result:
        return [tuple(row.get(c) for c in columns) for row in self._scan(table, conditions)]

    def update_where(self, table: str, conditions: _Conditions, changes: _Row) -> int:
        rows = self._scan(table, conditions)
        for row in rows:
            row.update(changes)
        return len(rows)

    def delete_where(self, table: str, conditions: _Conditions) -> int:
        rows = self._scan(table, conditions)
        for row in rows:
            row.clear()
        return len(rows)

    def select_ordered(
        self,
        table: str,
        columns: list[str],
        conditions: _Conditions,
        order_by: list[tuple[str, str]],
        limit: int,
    ) -> _Result:
        rows = self._scan(table, conditions)
        for column, order in reversed(order_by):  # stable sorts, the least significant first
            rows.sort(key=lambda row: row.get(column) or 0, reverse=order == "desc")
            rows.sort(key=lambda row: row.get(column) is None)
        return [tuple(row.get(c) for c in columns) for row in rows[:limit]]

    def aggregate(
        self, table: str, conditions: _Conditions, group_by: str, function: str, column: str
    ) -> _Result:
        pairs = self.select_where(table, [group_by, column], conditions)
        result: _Result = []
        for key in sorted({key for key, _ in pairs}, key=lambda key: (key is None, key)):
            values = sorted(value for other, value in pairs if other == key and value is not None)
            results = {"count": len(values)}
            if values:
                results |= {"sum": sum(values), "min": values[0], "max": values[-1]}
            result.append((key, results.get(function)))
        return result

    def create_index(self, table: str, column: str) -> None:
        pass

    def join(self, left: str, left_column: str, right: str, right_column: str) -> _Result:
        return [
            (left_id, right_id)
            for left_id, left_value in self.select(left, ["id", left_column])
            for right_id, right_value in self.select(right, ["id", right_column])
            if left_value is not None and left_value == right_value
        ]

    def _scan(self, table: str, conditions: _Conditions) -> list[_Row]:
        rows = [row for row in self._tables.get(table, []) if row]
        for column, comparison, value in conditions:
            rows = [row for row in rows if _satisfies(row.get(column), comparison, value)]
        return rows


def _satisfies(actual: int | None, comparison: str, value: int) -> bool:
    if actual is None:
        return False
    if actual == value:
        return comparison in ("=", "<=", ">=")
    return comparison in (("<", "<=", "!=") if actual < value else (">", ">=", "!="))
