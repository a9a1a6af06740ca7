from collections import Counter


def brute_force(tasks: list[str], n: int) -> int:
    """In each slot, run the most frequent remaining task that is not in the last n slots."""
    remaining = Counter(tasks)
    schedule: list[str] = []
    while remaining.total():
        recent = schedule[max(0, len(schedule) - n) :]
        available = [
            task for task, count in remaining.most_common() if count and task not in recent
        ]
        if available:
            remaining[available[0]] -= 1
        schedule.append(available[0] if available else "idle")
    return len(schedule)


def closed_form(tasks: list[str], n: int) -> int:
    """Count the slots that the most frequent tasks force; the other tasks fill the gaps."""
    counts = list(Counter(tasks).values())
    max_count = max(counts)
    return max(len(tasks), (max_count - 1) * (n + 1) + counts.count(max_count))
