"""Merge accounts.

Budget: O(n log n) time, for n emails in total.
"""


def accounts_merge(accounts: list[list[str]]) -> list[list[str]]:
    """Return one merged account per person, in any order.

    An account is a name followed by emails. Accounts that share an email
    belong to one person and have the same name, but different people may
    share a name. A merged account is the name followed by the person's
    distinct emails, sorted.

    Constraints:
    - There are 1 to 1,000 accounts, each with 1 to 9 emails, which may
      repeat.
    - Names are English letters, and emails are valid ASCII addresses. Each
      has at most 30 characters.

    >>> accounts_merge([["Bo", "c@x.io", "b@x.io"], ["Bo", "z@x.io"],
    ...                 ["Bo", "a@x.io", "c@x.io"]])
    [['Bo', 'a@x.io', 'b@x.io', 'c@x.io'], ['Bo', 'z@x.io']]
    """
    raise NotImplementedError
