from itertools import pairwise


class ShiftListTracker:
    """Keep one list of all shifts, and scan it for each query and each part of a bonus interval."""

    def __init__(self) -> None:
        self._rates: dict[str, int] = {}
        self._open_shifts: dict[str, tuple[int, int]] = {}  # name → (start, rate)
        self._shifts: list[tuple[str, int, int, int]] = []  # (name, start, end, rate)
        self._bonus_intervals: list[tuple[int, int]] = []

    def add_worker(self, timestamp: int, name: str) -> bool:
        is_new = name not in self._rates
        self._rates.setdefault(name, 1)
        return is_new

    def clock_in(self, timestamp: int, name: str) -> bool:
        if name not in self._rates or name in self._open_shifts:
            return False
        self._open_shifts[name] = timestamp, self._rates[name]
        return True

    def clock_out(self, timestamp: int, name: str) -> int | None:
        if name not in self._open_shifts:
            return None
        start, rate = self._open_shifts.pop(name)
        self._shifts.append((name, start, timestamp, rate))
        return timestamp - start

    def get_time_worked(self, timestamp: int, name: str) -> int | None:
        return self._sum_time(name, 0, timestamp) if name in self._rates else None

    def rank_workers(self, timestamp: int, start: int, end: int) -> list[tuple[str, int]]:
        times = [(name, self._sum_time(name, start, end)) for name in sorted(self._rates)]
        return sorted(times, key=lambda item: -item[1])

    def set_rate(self, timestamp: int, name: str, rate: int) -> bool:
        if name in self._rates:
            self._rates[name] = rate
        return name in self._rates

    def get_pay(self, timestamp: int, name: str, start: int, end: int) -> int | None:
        return self._sum_pay(name, start, end) if name in self._rates else None

    def add_bonus_interval(self, timestamp: int, start: int, end: int) -> None:
        self._bonus_intervals.append((start, end))

    def get_bonus(self, timestamp: int, name: str, start: int, end: int) -> int | None:
        if name not in self._rates:
            return None
        endpoints = sorted(time for interval in self._bonus_intervals for time in interval)
        return sum(
            self._sum_pay(name, max(left, start), min(right, end))
            for left, right in pairwise(endpoints)
            if any(first <= left < last for first, last in self._bonus_intervals)
        )

    def _sum_time(self, name: str, start: int, end: int) -> int:
        return sum(time for time, _ in self._clip_shifts(name, start, end))

    def _sum_pay(self, name: str, start: int, end: int) -> int:
        return sum(time * rate for time, rate in self._clip_shifts(name, start, end))

    def _clip_shifts(self, name: str, start: int, end: int) -> list[tuple[int, int]]:
        return [
            (max(0, min(end, right) - max(start, left)), rate)
            for worker, left, right, rate in self._shifts
            if worker == name
        ]
