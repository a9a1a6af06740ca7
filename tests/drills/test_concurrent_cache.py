from itertools import combinations

from dojo.drill import Fault
from dojo.drill.threads import ConcurrentDrill, Scenario, expect_finished, sleep
from tests.drills.support.slow_calls import SLOW_SECONDS, RecordedFunction

A, B, C = ("get", "a"), ("get", "b"), ("get", "c")
FALSY_VALUES = {"none": None, "zero": 0}
COLLIDING_KEYS = [("get", -1), ("get", -2)]  # their hashes are equal
DEFAULT_LRU_SIZE = 128
MAX_DEFAULT_POOL_SIZE = 32


class Compute(RecordedFunction):
    """It returns a new value each time. Its first `failure_count` calls for "a" raise."""

    def __init__(self, seconds=0, failure_count=0):
        self.seconds, self.failure_count = seconds, failure_count
        self.name = "flaky_compute" if failure_count else "compute"

    def __call__(self, key):
        invocation = self.start_invocation(key)
        count = sum(each.argument == key for each in self.invocations)
        sleep(self.seconds)
        if key == "a" and count <= self.failure_count:
            return self.finish_invocation(invocation, ConnectionError(f"failure {count}"))
        return self.finish_invocation(invocation, FALSY_VALUES.get(key, f"{key}{count}"))


def group_by_key(history):
    """Yield each key with its calls of `get` and its computations."""
    [compute], calls = history[0].call.args, history[1:]
    for key in dict.fromkeys(get.call.args[0] for get in calls):
        gets = [get for get in calls if get.call.args == (key,)]
        yield key, gets, [each for each in compute.invocations if each.argument == key]


def has_failed(call):
    return isinstance(call.result, Exception)


def check_values(history):
    expect_finished(history)
    for key, gets, computations in group_by_key(history):
        values = [each.result for each in computations if not has_failed(each)]
        successes = [get for get in gets if not has_failed(get)]
        for get in successes:
            assert get.result in values, f"{get} returns {get.result!r}, which was not computed"
            assert get.result == successes[0].result, f"two calls of {get} return different values"
            is_repeated = len(computations) > sum(each.start < get.end for each in gets)
            assert not is_repeated, f"{key!r} is computed again, although it is cached"


def check_single_computation(history):
    for key, _, computations in group_by_key(history):
        for first, second in combinations(computations, 2):
            assert not first.overlaps(second), f"{key!r} is computed by two threads at once"
            assert has_failed(first), f"{key!r} is computed again after a success"


def check_failures(history):
    for key, gets, computations in group_by_key(history):
        failed_gets = [*filter(has_failed, gets)]
        failures = [*filter(has_failed, computations)]
        for failure in failures:
            is_raised = any(get.overlaps(failure) for get in failed_gets)
            assert is_raised, f"the exception from compute({key!r}) reaches no caller"
        witnesses = [get for get in gets if any(map(get.overlaps, failures))]
        for get in failed_gets:
            assert any(map(get.overlaps, witnesses)), f"{get} raises a cached exception"


def check_independent_keys(history):
    [compute] = history[0].call.args
    for key, gets, computations in group_by_key(history):
        for get in gets:
            first_progress = min([get.end, *(each.start for each in computations)])
            for other in compute.invocations:
                if other.argument != key and get.start < other.end < first_progress:
                    raise Fault("method", f"no parallelism: {get} waits for another key")


class CacheDrill(ConcurrentDrill):
    def convert_example(self, script):
        return Scenario([Compute()], before=script.steps)


class TestMemoization(CacheDrill):
    def scenarios(self):
        yield Scenario([Compute()], before=[A, B, A, C, B, A])
        yield Scenario([Compute()], other=[A], before=[A])
        for key in (*FALSY_VALUES, 0, None, (1, 2)):
            yield Scenario([Compute()], before=[("get", key), ("get", key)])
        yield Scenario([Compute()], before=[*COLLIDING_KEYS, ("get", "-1")])
        for seconds in (0, SLOW_SECONDS):
            yield Scenario([Compute(seconds)], [[A], [A]], after=[A])
            yield Scenario([Compute(seconds)], [[A], [B]], after=[A, B])
        gets = [("get", key) for key in range(DEFAULT_LRU_SIZE + 1)]
        yield Scenario([Compute()], before=[*gets, gets[0]], effort=0)

    def check_history(self, history):
        check_values(history)


class TestSingleComputation(CacheDrill):
    level = 2

    def scenarios(self):
        for seconds in (SLOW_SECONDS, 0):
            yield Scenario([Compute(seconds)], [[A], [A]], after=[A])
            yield Scenario([Compute(seconds)], [[("get", "none")], [("get", "none")]])
            yield Scenario([Compute(seconds)], [[A], [A], [A]])
        yield Scenario([Compute()], [[A, B], [B, A]])

    def check_history(self, history):
        check_single_computation(history)
        check_values(history)


class TestFailures(CacheDrill):
    level = 3
    raises = ConnectionError

    def scenarios(self):
        yield Scenario([Compute(failure_count=2)], before=[A, B, A, A, A, B])
        for seconds in (SLOW_SECONDS, 0):
            yield Scenario([Compute(seconds, failure_count=1)], [[A, A], [A]], after=[A])
            yield Scenario([Compute(seconds, failure_count=1)], [[A], [A], [A]], after=[A])
        yield Scenario([Compute(failure_count=2)], [[A], [A]], after=[A, A])
        yield Scenario([Compute(failure_count=1)], [[A], [B]], after=[A, B])
        # Every retry fails too, so each waiter must be woken again.
        yield Scenario([Compute(SLOW_SECONDS, failure_count=3)], [[A], [A], [A]], effort=0.1)

    def check_history(self, history):
        check_single_computation(history)
        check_values(history)
        check_failures(history)


class TestParallelKeys(CacheDrill):
    level = 3

    def scenarios(self):
        compute = Compute(SLOW_SECONDS)
        yield Scenario([compute], [[A], [B]])
        yield Scenario([compute], [[A], [B]], before=[B])
        yield Scenario([compute], [[A], [A], [B]])
        yield Scenario([compute], [[get] for get in COLLIDING_KEYS])

    def check_history(self, history):
        check_single_computation(history)
        check_values(history)
        check_independent_keys(history)


class TestManyParallelKeys(CacheDrill):
    level = 3

    def scenarios(self):
        threads = [[("get", key)] for key in range(MAX_DEFAULT_POOL_SIZE + 1)]
        yield Scenario([Compute(SLOW_SECONDS)], threads, effort=0)

    def check_history(self, history):
        check_values(history)
        try:
            check_independent_keys(history)
        except Fault:
            message = "the number of parallel computations is bounded, so further keys must wait"
            self.kata.remark("method", message)
