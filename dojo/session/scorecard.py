"""Rate a finished mock interview on correctness, complexity, speed and the spoken answers."""

from dataclasses import dataclass
from itertools import accumulate

from dojo.results import Verdict
from dojo.session.timed_attempt import Interview, TimedAttempt

_ANSWER_POINTS = {"right": 1.0, "partly right": 0.5, "wrong": 0.0, "skipped": 0.0}


@dataclass(frozen=True)
class Score:
    criterion: str
    points: float
    maximum: int
    description: str  # of what earns a point

    @property
    def rating(self) -> str:
        fraction = self.points / self.maximum
        return "strong" if fraction >= 0.8 else "mixed" if fraction >= 0.5 else "weak"


def score_interview(interview: Interview) -> list[Score]:
    """An answer that could not be graded counts neither way."""
    attempts = interview.attempts
    verdicts = [attempt.journal.get_submission(attempt.record) for attempt in attempts]
    submitted = [verdict for verdict in verdicts if verdict]
    answers = [answer for each in attempts for answer in each.journal.list_answers(each.record)]
    points = [_ANSWER_POINTS[each.grade] for each in answers if each.grade in _ANSWER_POINTS]
    solved_count = sum(attempt.record.outcome == "solved" for attempt in attempts)
    correct_count = solved_count + sum(map(_is_only_over_budget, submitted))
    scores = [
        Score("correctness", correct_count, len(attempts), "with right results"),
        Score("complexity", sum(map(_is_optimal, submitted)), len(attempts), "optimal"),
        Score("speed", sum(map(_is_within_par, attempts)), len(attempts), "solved within par"),
        Score("answers", sum(points), len(points), "right"),
    ]
    if len(attempts) == 1 and (kata := attempts[0].kata).levels:
        times = attempts[0].journal.list_level_times(attempts[0].record)
        pars = accumulate(60 * level.par_minutes for level in kata.levels)
        on_par_count = sum(seconds <= par for seconds, par in zip(times, pars))
        scores[:3] = [
            Score("correctness", len(times), kata.level_count, "levels passed"),
            Score("speed", on_par_count, kata.level_count, "levels within par"),
        ]
    return [score for score in scores if score.maximum]


def _is_only_over_budget(verdict: Verdict) -> bool:
    failures = verdict.failures
    return bool(failures) and all(each.is_too_slow or each.kind == "space" for each in failures)


def _is_optimal(verdict: Verdict) -> bool:
    has_remark = any(remark.kind in ("time", "space") for remark in verdict.remarks)
    return verdict.verdict == "solved" and not has_remark


def _is_within_par(attempt: TimedAttempt) -> bool:
    return attempt.record.is_eligible_for_best and attempt.record.seconds <= attempt.record.par
