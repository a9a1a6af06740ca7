"""Shapes for the katas that take `(num_courses, prerequisites)`."""


def forward_chain(n):
    """A chain in which each course needs the next."""
    return n, [[i, i + 1] for i in range(n - 1)]


def backward_chain(n):
    """A chain in which each course needs the one before."""
    return n, [[i + 1, i] for i in range(n - 1)]


def chain_with_skip_edges(n):
    """Each course needs the next two, so exponentially many paths lead to the last."""
    return n, [[i, j] for i in range(n) for j in (i + 1, i + 2) if j < n]
