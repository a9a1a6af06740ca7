from collections import Counter, defaultdict


def backtracking(tickets: list[list[str]]) -> list[str]:
    """Try the destinations in sorted order, and undo a flight that leads to a dead end."""
    unused: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for origin, destination in sorted(tickets):
        unused[origin][destination] += 1
    route = ["JFK"]

    def backtrack(airport: str) -> bool:
        for destination, count in unused[airport].items():
            if count > 0:
                unused[airport][destination] -= 1
                route.append(destination)
                if backtrack(destination):
                    return True
                route.pop()
                unused[airport][destination] += 1
        return len(route) == len(tickets) + 1

    backtrack("JFK")
    return route
