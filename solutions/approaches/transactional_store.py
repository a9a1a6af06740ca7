class SnapshotStore:
    """Copy the whole map at each `begin`, and count by scanning it."""

    def __init__(self) -> None:
        self._values: dict[str, str] = {}
        self._log = ""
        self._snapshots: list[tuple[dict[str, str], str]] = []  # (values, log) at each `begin`

    def set(self, key: str, value: str) -> None:
        self._values[key] = value
        self._append_record(f"S{len(key)}:{key}{len(value)}:{value}")

    def get(self, key: str) -> str | None:
        return self._values.get(key)

    def delete(self, key: str) -> bool:
        if self._values.pop(key, None) is None:
            return False
        self._append_record(f"D{len(key)}:{key}")
        return True

    def count(self, value: str) -> int:
        return list(self._values.values()).count(value)

    def begin(self) -> None:
        self._snapshots.append((dict(self._values), self._log))

    def commit(self) -> bool:
        if not self._snapshots:
            return False
        _, old_log = self._snapshots.pop()
        if not self._snapshots and self._log != old_log:
            self._log += "C"
        return True

    def rollback(self) -> bool:
        if not self._snapshots:
            return False
        self._values, self._log = self._snapshots.pop()
        return True

    def get_depth(self) -> int:
        return len(self._snapshots)

    def get_log(self) -> str:
        return self._snapshots[0][1] if self._snapshots else self._log

    def recover(self, log: str) -> int:
        self._values, self._log, self._snapshots = {}, "", []
        batch_count = 0
        self.begin()
        while log:
            kind, log = log[0], log[1:]
            if kind == "C":
                batch_count += self.commit()
                self.begin()
                continue
            strings = []
            for _ in range(2 if kind == "S" else 1):
                digits, _colon, log = log.partition(":")
                length = int(digits or 0)
                strings.append(log[:length])
                log = log[length:]
            if kind == "S":
                self.set(*strings)
            else:
                self.delete(*strings)
        self.rollback()
        return batch_count

    def _append_record(self, record: str) -> None:
        self._log += record if self._snapshots else record + "C"
