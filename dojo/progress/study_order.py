"""The learner's level, and the order in which a plan takes new katas."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from dojo.content.catalog import Kata
from dojo.progress.journal import SkillLevel
from dojo.progress.kata_progress import KataProgress
from dojo.progress.schedule import Rating

DIFFICULTY_RANK = {"easy": 0, "medium": 1, "hard": 2}
_DEFERRED_DIFFICULTY = {"beginner": "hard", "advanced": "easy"}
DEFAULT_PRIORITY = 2
_MIN_BEGINNER_ATTEMPTS = 3
_MIN_ADVANCED_KATAS = 10  # medium or hard ones
_BEGINNER_PASS_RATE = 0.5
_ADVANCED_PASS_RATE = 0.75


def infer_skill_level(progress_list: list[KataProgress]) -> SkillLevel:
    """Judge by the latest attempt at each kata. With too little evidence, it is intermediate."""
    attempted = [each for each in progress_list if each.finished]
    basic = [each.last_rating for each in attempted if each.kata.difficulty != "hard"]
    if len(basic) >= _MIN_BEGINNER_ATTEMPTS:
        if sum(rating > Rating.AGAIN for rating in basic) < _BEGINNER_PASS_RATE * len(basic):
            return "beginner"
    results = [
        each.last_rating >= Rating.GOOD if each.finished else True  # imported, or skipped
        for each in progress_list
        if not each.is_new and each.kata.difficulty != "easy"
    ]
    is_advanced = sum(results) >= max(_MIN_ADVANCED_KATAS, _ADVANCED_PASS_RATE * len(results))
    return "advanced" if is_advanced else "intermediate"


def is_deferred(kata: Kata, level: SkillLevel) -> bool:
    """Whether `kata` is outside the learner's level, so that it comes after all others."""
    return kata.difficulty == _DEFERRED_DIFFICULTY.get(level)


def build_tiers(
    track: list[KataProgress], level: SkillLevel, weak_topics: list[str]
) -> list[list[Kata]]:
    """Return the new katas, in lists of equal priority. A plan exhausts each before the next."""
    positions = _compute_positions(each.kata for each in track)

    def get_sort_key(kata: Kata) -> tuple[int, float]:
        difficulty = DIFFICULTY_RANK[kata.difficulty] if level == "beginner" else 0
        return difficulty, positions[kata] / (2 if kata.topic in weak_topics else 1)

    tiers = defaultdict(list)
    for kata in sorted((each.kata for each in track if each.is_new), key=get_sort_key):
        tiers[is_deferred(kata, level), kata.priority or DEFAULT_PRIORITY].append(kata)
    return [tiers[key] for key in sorted(tiers)]


def _compute_positions(katas: Iterable[Kata]) -> dict[Kata, float]:
    """Give each kata a position from 0 to 1 within its track and priority, so tracks interleave.

    Ranked katas come first. The others take turns by topic, easiest first.
    """
    groups = defaultdict(list)
    topic_counts = Counter[tuple[object, ...]]()
    for kata in sorted(katas, key=lambda kata: DIFFICULTY_RANK[kata.difficulty]):
        topic_counts[kata.priority, kata.topic] += 1
        key = (0, kata.rank) if kata.rank else (1, topic_counts[kata.priority, kata.topic])
        groups[kata.track, kata.priority].append((key, kata))
    return {
        kata: index / len(group)
        for group in groups.values()
        for index, (_, kata) in enumerate(sorted(group, key=lambda pair: pair[0]))
    }
