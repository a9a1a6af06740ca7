"""A failure's cause survives storage, and is restored for failures stored without one."""

import json

import pytest

from dojo.results import Cause, Failure, Verdict


@pytest.mark.parametrize("cause", [None, *Cause])
def test_a_cause_round_trips_whatever_the_headline(cause):
    verdict = Verdict.failing("two_sum", Failure("error", "not written yet", cause=cause))
    restored = Verdict.from_json(json.loads(json.dumps(verdict.to_json())))
    assert restored == verdict and restored.failures[0].cause is cause


@pytest.mark.parametrize(
    ("kind", "headline", "is_unfinished", "is_too_slow"),
    [
        ("error", "not written yet: two_sum", True, False),
        ("error", "KeyError: 0", False, False),
        ("time", "never finishes: an endless loop, or far too much work", False, False),
        ("time", "too slow: grows like n², the budget is O(n)", False, True),
    ],
)
def test_a_failure_stored_without_a_cause_behaves_the_same(
    kind, headline, is_unfinished, is_too_slow
):
    failures = [{"kind": kind, "headline": headline, "message": headline}]
    verdict = Verdict.from_json({"name": "two_sum", "verdict": "failing", "failures": failures})
    assert verdict.is_only_unfinished is is_unfinished
    assert verdict.failures[0].is_too_slow is is_too_slow
