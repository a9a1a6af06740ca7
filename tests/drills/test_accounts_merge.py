import re
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.accounts_merge import brute_force

NAME = re.compile(r"[A-Za-z]{1,30}")
EMAIL = re.compile(r"\w+([.+-]\w+)*@\w+([.-]\w+)*\.[A-Za-z]{2,}", re.ASCII)


def make_account(name, keys):
    return [name, *(f"{key}@x.io" for key in keys)]


def account_strategy(name, letters):
    return st.lists(st.sampled_from(letters), min_size=1, max_size=3).map(
        lambda keys: make_account(name, keys)
    )


def same_name(n):
    """Many people with one name, who share no email."""
    return [make_account("Bo", [f"a{i}", f"b{i}"]) for i in range(n // 2)]


def chain(n):
    """One person, each of whose accounts shares an email with the next."""
    return [make_account("Bo", [i, i + 1]) for i in range(n // 2)]


def shuffled_chain(n):
    """One person's chain of accounts, shuffled."""
    return Random(n).sample(chain(n), n // 2)


def one_shared_email(n):
    """One person, all of whose accounts have one email in common."""
    return [make_account("Bo", ["home", i]) for i in range(n // 2)]


class TestAccountsMerge(Drill):
    inputs = arguments(
        st.lists(
            account_strategy("Bo", "abcdef") | account_strategy("Al", "wxy"), min_size=1, max_size=5
        )
    )
    oracle = brute_force
    canonical = sorted
    edges = {
        "one email": [make_account("Bo", "a")],
        "an email twice in one account": [make_account("Bo", "bab")],
        "two people with one name": [make_account("Bo", "a"), make_account("Bo", "b")],
        "merged by a later account": [
            make_account("Bo", keys) for keys in ("ab", "cd", "ef", "bdf")
        ],
        "a name that sorts after its emails": [make_account("zed", ["b", "B", "a10", "a2"])],
    }
    time = [
        Budget(on=[same_name, chain, shuffled_chain], sizes=(48, 1536)),
        # The usual DFS over accounts is slow only here, which an interviewer would just mention.
        Budget(on=[one_shared_email], sizes=(24, 384), slack=20),
    ]

    def samples(self):
        rng = Random(0)
        for _ in range(15):
            yield [
                make_account("Bo", rng.choices(range(30), k=rng.randint(1, 3))) for _ in range(14)
            ]

    def allows(self, accounts):
        if not (1 <= len(accounts) <= 1000 and all(2 <= len(each) <= 10 for each in accounts)):
            return False
        owners = {(email, name) for name, *emails in accounts for email in emails}
        return len(dict(owners)) == len(owners) and all(
            NAME.fullmatch(name) and EMAIL.fullmatch(email) and len(email) <= 30
            for email, name in owners
        )
