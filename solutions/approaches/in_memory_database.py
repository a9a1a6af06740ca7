from math import inf

type _State = dict[tuple[str, str], tuple[str, float]]  # (key, field) → (value, expiry)


class SnapshotDatabase:
    """Copy the whole state on every write, and search the copies linearly."""

    def __init__(self) -> None:
        self._states: list[tuple[int, _State]] = [(0, {})]
        self._backup_times: list[int] = []

    def set(self, timestamp: int, key: str, field: str, value: str) -> None:
        self.set_with_ttl(timestamp, key, field, value, inf)

    def set_with_ttl(self, timestamp: int, key: str, field: str, value: str, ttl: float) -> None:
        state = self._copy_state(timestamp)
        state[key, field] = value, timestamp + ttl
        self._states.append((timestamp, state))

    def get(self, timestamp: int, key: str, field: str) -> str | None:
        return self.get_at(timestamp, key, field, timestamp)

    def get_at(self, timestamp: int, key: str, field: str, at: int) -> str | None:
        return self._copy_state(at).get((key, field), (None,))[0]

    def delete(self, timestamp: int, key: str, field: str) -> bool:
        state = self._copy_state(timestamp)
        self._states.append((timestamp, state))
        return state.pop((key, field), None) is not None

    def scan(self, timestamp: int, key: str, prefix: str) -> list[tuple[str, str]]:
        return sorted(
            (field, value)
            for (other_key, field), (value, _) in self._copy_state(timestamp).items()
            if other_key == key and field.startswith(prefix)
        )

    def backup(self, timestamp: int) -> None:
        self._backup_times.append(timestamp)

    def restore(self, timestamp: int, at: int) -> bool:
        times = [time for time in self._backup_times if time <= at]
        if times:
            saved, shift = self._copy_state(times[-1]), timestamp - times[-1]
            state = {name: (value, expiry + shift) for name, (value, expiry) in saved.items()}
            self._states.append((timestamp, state))
        return bool(times)

    def _copy_state(self, at: int) -> _State:
        state = [state for time, state in self._states if time <= at][-1]
        return {name: entry for name, entry in state.items() if at < entry[1]}
