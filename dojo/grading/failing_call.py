"""Find the calls behind a failure, even if its test called the attempt without the recorder."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from inspect import isfunction
from types import SimpleNamespace
from typing import Any

import pytest

from dojo.content import stubs
from dojo.execution.attempt import Attempt
from dojo.execution.faults import DrillError
from dojo.grading.collection import run_test
from dojo.grading.plugin import ItemResult
from dojo.values.calls import Call, Calls


def find_failing_calls(item: pytest.Item, result: ItemResult) -> Calls:
    """A statistical test fails on many calls together, so return the last one of its sample."""
    if result.run:
        return result.run.calls
    if result.interleaving or not result.failure or result.failure.kind != "answer":
        return ()
    attempt = _RecordingAttempt(result.context.attempt.kata, result.context.attempt.source)
    with suppress(DrillError):
        if run_test(item, attempt).failure:
            return attempt.last_calls
    return ()


class _RecordingAttempt(Attempt):
    last_calls: Calls = ()

    def load(self, *, metered: bool, keep_prints: bool = False) -> Any:
        members = dict(vars(super().load(metered=metered, keep_prints=keep_prints)))
        for name in stubs.list_public_names(self.kata):
            if isfunction(members.get(name)):
                members[name] = partial(self._record_call, name, members[name])
        return SimpleNamespace(**members)

    def _record_call(
        self, name: str, function: Callable[..., Any], /, *args: Any, **kwargs: Any
    ) -> Any:
        self.last_calls = (Call(name, *args, **kwargs),)
        return function(*args, **kwargs)
