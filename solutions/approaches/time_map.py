class LinearSearchTimeMap:
    """Append to a single log, and search it linearly from the newest entry."""

    def __init__(self) -> None:
        self._log: list[tuple[str, str, int]] = []

    def set(self, key: str, value: str, timestamp: int) -> None:
        self._log.append((key, value, timestamp))

    def get(self, key: str, timestamp: int) -> str:
        for logged_key, value, logged_timestamp in reversed(self._log):
            if logged_key == key and logged_timestamp <= timestamp:
                return value
        return ""
