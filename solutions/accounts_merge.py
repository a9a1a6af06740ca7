"""Merge accounts.

Budget: O(n log n) time, for n emails in total.
"""

from collections import defaultdict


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
    neighbors: defaultdict[str, list[str]] = defaultdict(list)
    for _, first, *others in accounts:
        for other in others:  # edges to the first email are enough to connect them all
            neighbors[first].append(other)
            neighbors[other].append(first)

    merged = []
    visited: set[str] = set()
    for name, first, *_others in accounts:
        if first in visited:
            continue
        emails, stack = {first}, [first]  # DFS: each connected component is a person
        while stack:
            for email in neighbors[stack.pop()]:
                if email not in emails:
                    emails.add(email)
                    stack.append(email)
        visited |= emails
        merged.append([name, *sorted(emails)])
    return merged
