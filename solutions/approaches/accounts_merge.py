from collections import defaultdict


def brute_force(accounts: list[list[str]]) -> list[list[str]]:
    """Compare each account with every merged one so far, and merge those that overlap."""
    people: list[tuple[str, set[str]]] = []
    for name, *account_emails in accounts:
        emails = set(account_emails)
        others = []
        for other_name, other_emails in people:
            if emails & other_emails:
                emails |= other_emails
            else:
                others.append((other_name, other_emails))
        people = [*others, (name, emails)]
    return [[name, *sorted(emails)] for name, emails in people]


def union_find(accounts: list[list[str]]) -> list[list[str]]:
    """Unite the accounts that share an email, then group the emails by root account."""
    parent = list(range(len(accounts)))

    def find(node: int) -> int:
        while parent[node] != node:
            parent[node] = parent[parent[node]]  # path halving
            node = parent[node]
        return node

    owner: dict[str, int] = {}  # the first account with each email
    for index, (_, *emails) in enumerate(accounts):
        for email in emails:
            parent[find(index)] = find(owner.setdefault(email, index))

    groups = defaultdict(list)
    for email, index in owner.items():
        groups[find(index)].append(email)
    return [[accounts[root][0], *sorted(emails)] for root, emails in groups.items()]
