from itertools import batched, combinations
from random import Random
from string import ascii_letters

from dojo.drill import Fault
from dojo.drill.threads import ConcurrentDrill, Scenario, expect_finished, sleep
from tests.drills.support.slow_calls import SLOW_SECONDS, RecordedFunction

# Not in sorted order, so that insertion order and sorted order are different lock orders.
TWO = {"b": 10, "a": 10}
THREE = {"b": 10, "c": 10, "a": 10}
FOUR = {"b": 10, "d": 10, "c": 10, "a": 10}
MANY = dict.fromkeys(ascii_letters[:34], 10)


class Approve(RecordedFunction):
    """It approves while the target holds less than `limit`. With no limit, it raises."""

    def __init__(self, limit, seconds=0):
        self.limit, self.seconds = limit, seconds
        self.name = "failing_check" if limit is None else f"target_below_{limit}"

    def __call__(self, source_balance, target_balance):
        invocation = self.start_invocation(source_balance, target_balance)
        sleep(self.seconds)
        try:
            result = self.decide(source_balance, target_balance)
        except ConnectionError as error:
            result = error
        return self.finish_invocation(invocation, result)

    def decide(self, source_balance, target_balance):
        if self.limit is None:
            raise ConnectionError
        return target_balance < self.limit


class ApproveSource(Approve):
    """It approves only if the source holds exactly `balance`."""

    def __init__(self, balance):
        self.balance, self.seconds, self.name = balance, 0, f"source_holds_{balance}"

    def decide(self, source_balance, target_balance):
        return source_balance == self.balance


class SequentialBank:
    def __init__(self, balances):
        self.balances = dict(balances)

    def transfer(self, source, target, amount, approve=None):
        if source == target or self.balances[source] < amount:
            return False
        decide = getattr(approve, "decide", approve)
        if decide and not decide(self.balances[source], self.balances[target]):
            return False
        self.balances[source] -= amount
        self.balances[target] += amount
        return True

    def get_balance(self, account):
        return self.balances[account]

    def get_total(self, accounts):
        return sum(self.balances[account] for account in accounts)


def transfer(*args):
    return ("transfer", *args)


def get_balances(accounts):
    return [("get_balance", account) for account in accounts]


def get_total(accounts):
    return ("get_total", list(accounts))


def generate_sequence(seed, level):
    """Random calls in one thread."""
    rng, steps = Random(seed), []
    for _ in range(10):
        checks = [rng.choice([None, Approve(11), Approve(21), Approve(None)])] if level > 1 else []
        steps.append(transfer(*rng.choices("abc", k=2), rng.choice([1, 5, 10, 11]), *checks))
        if level > 2:
            steps.append(get_total(rng.sample("abc", rng.randint(0, 3))))
    return Scenario([THREE], before=[*steps, *get_balances("abc")])


def run_together(balances, *threads):
    return Scenario([balances], threads, after=get_balances(sorted(balances)))


def list_first_checks(history):
    """Return each checked transfer's accounts and first call of `approve`, in order of start."""
    checks = [
        (set(args[:2]), args[-1].invocations[0])
        for args in (operation.call.args for operation in history[1:])
        if isinstance(args[-1], Approve) and args[-1].invocations
    ]
    return sorted(checks, key=lambda check: check[1].start)


class TestAtomicTransfers(ConcurrentDrill):
    oracle = SequentialBank

    def scenarios(self):
        yield from (generate_sequence(seed, level=1) for seed in range(5))
        yield Scenario([TWO], other=[transfer("a", "b", 1)], before=get_balances("a"))
        yield run_together(THREE, [transfer("a", "b", 7)], [transfer("a", "c", 7)])
        yield run_together(THREE, [transfer("a", "b", 1)], [transfer("a", "c", 2)])
        yield run_together(THREE, [transfer("a", "c", 1)], [transfer("b", "c", 2)])
        yield run_together(TWO, [transfer("a", "b", 1)], [transfer("b", "a", 2)])
        yield run_together(TWO, [transfer("a", "b", 1)], get_balances("ab"))
        yield run_together(TWO, [transfer("a", "b", 1)], get_balances("ba"))
        yield run_together(TWO, [transfer("a", "b", 11)], get_balances("a"))
        cycle = [transfer("a", "b", 1)], [transfer("b", "c", 2)], [transfer("c", "a", 4)]
        yield run_together(THREE, *cycle)


class TestApproval(ConcurrentDrill):
    level = 2
    oracle = SequentialBank
    raises = ConnectionError

    def scenarios(self):
        yield from (generate_sequence(seed, level=2) for seed in range(5))
        yield Scenario([TWO], before=[transfer("a", "b", 1, ApproveSource(10))] * 2)
        for seconds in (SLOW_SECONDS, 0):
            check, failing = Approve(11, seconds), Approve(None, seconds)
            first = [transfer("a", "b", 7, check)]
            yield run_together(THREE, first, [transfer("c", "b", 2, check)])
            yield run_together(THREE, first, [transfer("a", "c", 7, check)])
            yield run_together(TWO, first, [transfer("b", "a", 2, check)])
            yield run_together(TWO, first, get_balances("ab"))
            yield run_together(TWO, [transfer("a", "b", 7, failing)], [transfer("a", "b", 7)])
        refused = [transfer("a", "b", 7, Approve(0, SLOW_SECONDS))]
        yield run_together(TWO, refused, get_balances("ab"))


class TestParallelTransfers(ConcurrentDrill):
    level = 2
    test_examples = None  # `TestApproval` checks them

    def scenarios(self):
        check = Approve(11, SLOW_SECONDS)
        for first, second in (("ab", "cd"), ("ac", "db"), ("da", "bc")):
            yield Scenario([FOUR], [[transfer(*first, 1, check)], [transfer(*second, 1, check)]])
        # A blocked call must hold nothing that an unrelated transfer needs.
        slow, unrelated = [transfer("a", "b", 1, check)], [transfer("c", "d", 1, check)]
        for blocked in ([transfer("b", "a", 1)], get_balances("a")):
            yield Scenario([FOUR], [slow, blocked, unrelated], effort=0.2)
        # Both waiters can proceed once the slow transfer ends.
        waiters = [transfer("a", "c", 1, check)], [transfer("b", "d", 1, check)]
        yield Scenario([FOUR], [slow, *waiters], effort=0.2)
        # With enough accounts, two share a lock if the locks are striped.
        threads = [[transfer(*pair, 1, check)] for pair in batched(MANY, 2, strict=True)]
        yield Scenario([MANY], threads, effort=0)

    def check_history(self, history):
        # Every transfer succeeds in any order, and there are too many orders to search.
        expect_finished(history)
        for operation in history[1:]:
            assert operation.result is not False, f"{operation} is valid, but returns False"
        checks = list_first_checks(history)
        for (accounts, first), (other_accounts, second) in combinations(checks, 2):
            # A transfer that is queued between the two may hold an account of the second.
            is_related = any(
                each & accounts and each & other_accounts and check.start >= first.start
                for each, check in checks
            )
            if not is_related and not first.overlaps(second):
                raise Fault("method", "no parallelism: a transfer waits for unrelated accounts")


class TestTotal(ConcurrentDrill):
    level = 3
    oracle = SequentialBank
    raises = ConnectionError

    def scenarios(self):
        yield from (generate_sequence(seed, level=3) for seed in range(4))
        for accounts in ("ab", "ba"):
            yield Scenario([TWO], [[transfer("a", "b", 1)], [get_total(accounts)]])
            yield Scenario([TWO], [[transfer("b", "a", 1)], [get_total(accounts)]])
        yield Scenario([TWO], [[get_total("ab")], [get_total("ba")]])
        back_and_forth = [transfer("a", "b", 1), transfer("b", "a", 1), transfer("a", "b", 1)]
        yield Scenario([TWO], [back_and_forth, [get_total("ab")]])
        slow = [transfer("a", "c", 1, Approve(11, SLOW_SECONDS))]
        yield Scenario([THREE], [slow, [get_total("cab")]])
        yield Scenario([THREE], [slow, [get_total("ab")], [get_total("ca")]], effort=0.2)
        first, second = [transfer("c", "a", 1)], [transfer("b", "c", 2)]
        yield Scenario([THREE], [first, second, [get_total("bca")]])
        yield Scenario([FOUR], [first, [transfer("b", "d", 2)], [get_total("ac")]])
