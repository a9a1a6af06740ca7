import re

from dojo.drill import Budget, Drill
from solutions.approaches.bank_accounts import LedgerBank
from tests.drills.support.call_tables import CallTable, has_valid_arguments, list_steps, make_names
from tests.drills.support.timelines import Relative, add_timestamps, has_increasing_timestamps

NAME = re.compile("[a-z]{1,20}")
ACCOUNTS = ["a", "a", "b", "b", "ab"]
PAIRS = [("a", "b"), ("b", "a")] * 3 + [("a", "ab"), ("ab", "b"), ("b", "ab"), ("a", "a")]
SETUP = [("create_account", "b"), ("create_account", "a"), ("deposit", "a", 5)]

LEVEL_1 = CallTable(
    {
        "create_account": (1, ["a", "b", "ab"]),
        "get_balance": (2, ACCOUNTS),
        "deposit": (2, ACCOUNTS, [1, 2, 4]),
        "transfer": (3, PAIRS, [1, 2, 3, 5]),
    },
    setup=SETUP,
    gaps=(1, 1, 1, 2, 4),
)
LEVEL_2 = LEVEL_1.extend(get_top_spenders=(3, [1, 2, 3, 4]))
LEVEL_3 = LEVEL_2.extend(
    schedule_payment=(5, ACCOUNTS, [1, 2, 3, 5], [1, 2, 3, 5, 8, 20]),
    cancel_payment=(3, ACCOUNTS, range(1, 7)),
)
LEVEL_4 = LEVEL_3.extend(
    create_account=(4, ACCOUNTS),
    merge_accounts=(2, PAIRS),
    get_balance_at=(6, ACCOUNTS, [*map(Relative, [0, -1, -1, -2, -3, -4, -6, -9, -20])]),
)


def many_accounts(n):
    """Many accounts, each created, funded and debited."""
    steps = []
    for name in make_names(n):
        steps += [("create_account", name), ("deposit", name, 5), ("transfer", name, "a", 1)]
        steps += [("get_balance", "a")]
    return add_timestamps(steps)


def many_transfers(n):
    """Rankings of two accounts, after many transfers."""
    transfers = [("transfer", "a", "b", 1), ("transfer", "b", "a", 1)] * (n // 2)
    return add_timestamps([("get_top_spenders", 2)] * 8, before=SETUP + transfers)


def ranking_of_all_accounts(n):
    """A ranking of all the accounts."""
    steps = [("create_account", name) for name in make_names(n)]
    return add_timestamps([("get_top_spenders", n)], before=steps)


def many_pending_payments(n):
    """Many payments that stay pending during other calls; half are then canceled."""
    steps = [("schedule_payment", "a", 1, 10**6 + i * 7919 % 10_007) for i in range(n)]
    steps += [("deposit", "a", 1)] * n + [("cancel_payment", "a", i) for i in range(1, n, 2)]
    return add_timestamps(steps, before=SETUP)


def payments_due_in_turn(n):
    """Many payments, one of which becomes due before each deposit."""
    steps = [("schedule_payment", "a", 1, n)] * n + [("deposit", "a", 1)] * n
    return add_timestamps(steps, before=SETUP)


def long_history(n):
    """An account with many deposits, read at past timestamps."""
    reads = [("get_balance_at", "a", at) for at in range(1, n, n // 16)]
    return add_timestamps(reads, before=SETUP + [("deposit", "a", 1)] * n)


def many_deposits_to_another_account(n):
    """Reads of an account's history, after many deposits to another."""
    reads = [("get_balance_at", "b", n)] * 16
    return add_timestamps(reads, before=SETUP + [("deposit", "a", 1)] * n)


class BankDrill(Drill):
    oracle = LedgerBank
    draws = 15

    def allows(self, script):
        names = dict.fromkeys(["account", "source", "target"], NAME)
        numbers = dict.fromkeys(["timestamp", "amount", "delay", "payment_id", "at"], (1, 10**9))
        return (
            has_valid_arguments(script, LedgerBank, k=(1, 100_000), **names, **numbers)
            and has_increasing_timestamps(script)
            and all(s[3] <= s[1] for s in list_steps(script) if s[0] == "get_balance_at")
        )


class TestTransfers(BankDrill):
    inputs, samples = LEVEL_1.build_strategy(), LEVEL_1.generate_samples
    edges = {"an empty bank": add_timestamps([("transfer", "a", "b", 1), ("get_balance", "a")])}
    time = Budget(on=[many_accounts], sizes=(8, 128))


class TestTopSpenders(BankDrill):
    level = 2
    inputs, samples = LEVEL_2.build_strategy(), LEVEL_2.generate_samples
    edges = {"no accounts": add_timestamps([("get_top_spenders", 1)])}
    time = [
        Budget(on=[ranking_of_all_accounts], sizes=(16, 256)),
        Budget(on=[many_transfers], sizes=(16, 256), variables=lambda _: {"a": 2}),
    ]


class TestScheduledPayments(BankDrill):
    level = 3
    inputs, samples = LEVEL_3.build_strategy(), LEVEL_3.generate_samples
    edges = {
        "a payment is canceled by another account, and twice": add_timestamps(
            [*SETUP, ("schedule_payment", "a", 1, 4), ("cancel_payment", "b", 1)]
            + [("cancel_payment", "a", 1), ("cancel_payment", "a", 1), ("get_balance", "a")]
        ),
        "payments 9 and 10 are due together": add_timestamps(
            SETUP
            + [("schedule_payment", "b", 1, 99)] * 8
            + [("schedule_payment", "a", 4, 2), ("schedule_payment", "a", 3, 1)]
            + [("get_balance", "a")]
        ),
        "a later ID is due first": add_timestamps(
            [*SETUP, ("schedule_payment", "a", 3, 5), ("schedule_payment", "a", 4, 1)]
            + [("get_balance", "a")],
            gaps=[1, 1, 1, 1, 1, 9],
        ),
        "the longest delay": add_timestamps(
            [*SETUP, ("schedule_payment", "a", 3, 10**9 - 4), ("get_balance", "a")],
            gaps=[1, 1, 1, 1, 10**9 - 4],
        ),
    }
    time = Budget(on=[many_pending_payments, payments_due_in_turn], sizes=(8, 256))


class TestMergesAndHistory(BankDrill):
    level = 4
    inputs, samples = LEVEL_4.build_strategy(), LEVEL_4.generate_samples
    edges = {
        "a payment follows two merges": add_timestamps(
            [*SETUP, ("create_account", "c"), ("schedule_payment", "a", 2, 4)]
            + [("merge_accounts", "a", "b"), ("merge_accounts", "b", "c")]
            + [("create_account", "a"), ("get_balance", "c"), ("get_top_spenders", 3)]
        ),
        "only the new owner can cancel": add_timestamps(
            [*SETUP, ("schedule_payment", "a", 2, 9), ("merge_accounts", "a", "b")]
            + [("cancel_payment", "a", 1), ("create_account", "a")]
            + [("cancel_payment", "a", 1), ("cancel_payment", "b", 1)]
        ),
        "a name is reused": add_timestamps(
            [*SETUP, ("merge_accounts", "a", "b"), ("create_account", "a")]
            + [("get_balance_at", name, at) for name in "ab" for at in range(1, 6)]
        ),
    }
    time = Budget(on=[long_history, many_deposits_to_another_account], sizes=(16, 512))
