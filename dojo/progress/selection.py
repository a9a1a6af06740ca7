"""Select the next kata to practice, and the katas of a mock interview."""

import random
from collections import Counter
from collections.abc import Collection
from datetime import date

from dojo.content.catalog import Kata
from dojo.errors import DojoError, UsageError
from dojo.progress.kata_progress import KataProgress
from dojo.progress.study_order import DEFAULT_PRIORITY, DIFFICULTY_RANK

_MOCK_MINUTES = 45
_PRACTICAL_MOCK_MINUTES = 90
_MAX_QUESTIONS = 3
_SAMPLE_COUNT = 50
_MIN_POOL_SIZE = 12
_TOLERANCE_MINUTES = 10  # how much shorter than the longest sample a mock may be


def find_open_kata(pool: list[KataProgress]) -> Kata | None:
    """Return the kata of the latest open attempt that is not part of a mock."""
    records = {each.kata: each.open_record for each in pool if each.open_record}
    katas = (kata for kata, record in records.items() if not record.mock)
    return max(katas, key=lambda kata: records[kata].started, default=None)


def select_next_kata(pool: list[KataProgress], today: date) -> Kata:
    """Prefer an open attempt, then the most overdue review, then a new kata by priority."""
    if kata := find_open_kata(pool):
        return kata
    available = [each for each in pool if not each.open_record]
    if not available:
        raise DojoError("Those katas are all part of an unfinished mock. Resume it: kata mock")
    attempted_counts = Counter(each.kata.topic for each in pool if not each.is_new)

    def get_priority(progress: KataProgress) -> tuple[int, ...]:
        kata = progress.kata
        if due := progress.get_due_date(today):
            return (0 if due <= today else 3, due.toordinal())
        if progress.is_new and progress.state == "todo":
            difficulty = DIFFICULTY_RANK[kata.difficulty]
            return (1, kata.priority or DEFAULT_PRIORITY, attempted_counts[kata.topic], difficulty)
        # Starting an attempt resets the file, so untimed work in progress comes later.
        return (2, progress.is_in_progress)

    return min(available, key=get_priority).kata


def select_mock_katas(pool: list[KataProgress], minutes: float, rng: random.Random) -> list[Kata]:
    """Return up to three katas whose par times total about `minutes`, shortest first."""
    is_practical = _is_practical_round([each.kata for each in pool])
    available = [each for each in pool if not each.open_record]
    available = [each for each in available if is_practical or each.kata.par_minutes <= minutes]
    if not available:
        raise UsageError(f"None of those katas fits into {minutes:g} minutes.")
    progress = {each.kata: each for each in available}
    if is_practical:
        shuffled = rng.sample(available, len(available))
        return [min(shuffled, key=_get_mock_sort_key).kata]
    katas = _select_most_asked(available)
    samples = [_sample_katas(katas, minutes, rng) for _ in range(_SAMPLE_COUNT)]
    samples = [each for each in samples if len(each) > 1 or each[0].difficulty == "hard"] or samples
    unedited = [katas for katas in samples if not any(progress[k].is_in_progress for k in katas)]
    samples = unedited or samples
    min_minutes = max(map(sum_par_minutes, samples)) - _TOLERANCE_MINUTES
    samples = [katas for katas in samples if sum_par_minutes(katas) >= min_minutes]
    least_attempted = min(samples, key=lambda katas: sum(not progress[k].is_new for k in katas))
    return sorted(least_attempted, key=lambda kata: kata.par_minutes)


def get_mock_minutes(katas: list[Kata]) -> int:
    return _PRACTICAL_MOCK_MINUTES if _is_practical_round(katas) else _MOCK_MINUTES


def _is_practical_round(katas: list[Kata]) -> bool:
    """Whether a mock on `katas` is one task, scored by level."""
    return all(kata.track == "practical" for kata in katas)


def sum_par_minutes(katas: list[Kata]) -> int:
    return sum(kata.par_minutes for kata in katas)


def filter_by_difficulty(katas: list[Kata], difficulties: Collection[str]) -> list[Kata]:
    """By default a mock has no easy katas, unless there are no others."""
    if not difficulties:
        return [kata for kata in katas if kata.difficulty != "easy"] or katas
    if matching := [kata for kata in katas if kata.difficulty in difficulties]:
        return matching
    raise UsageError(f"None of those katas is {' or '.join(difficulties)}.")


def _get_mock_sort_key(progress: KataProgress) -> tuple[bool, bool, int]:
    return not progress.is_new, progress.is_in_progress, progress.kata.priority or DEFAULT_PRIORITY


def _select_most_asked(pool: list[KataProgress]) -> list[Kata]:
    """Return the new katas of the highest priority, and more if those are too few to draw from."""
    keys = {each.kata: _get_mock_sort_key(each) for each in pool}
    cutoff = sorted(keys.values())[:_MIN_POOL_SIZE][-1]
    return [kata for kata, key in keys.items() if key <= cutoff]


def _sample_katas(katas: list[Kata], minutes: float, rng: random.Random) -> list[Kata]:
    """Sample katas that fit in `minutes`, from distinct topics if there are several."""
    has_one_topic = len({kata.topic for kata in katas}) == 1
    selected: list[Kata] = []
    for kata in rng.sample(katas, len(katas)):
        is_allowed = has_one_topic or all(kata.topic != other.topic for other in selected)
        if is_allowed and sum_par_minutes([*selected, kata]) <= minutes:
            selected.append(kata)
    return selected[:_MAX_QUESTIONS]
