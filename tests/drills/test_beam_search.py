from itertools import product

import numpy as np

from dojo.drill import Budget, Drill, Shown


def make_model(formula):
    """Return a model that a report displays as source code."""
    source = f"lambda tokens: np.log({formula})"
    return Shown(source, eval(source, {"np": np}))


def make_random_model(n, seed):
    """Each prefix seeds its own distribution."""
    return make_model(f"np.random.default_rng([{seed}, len(tokens), *tokens]).dirichlet([2] * {n})")


def long_sequence(n):
    """A search of n steps with a width of 2, in which `eos` is improbable."""
    formula = "[0.01, 0.33, 0.32, 0.34] if tokens else [0.01, 0.495, 0.49, 0.005]"
    return make_model(formula), 2, n, 0


class TestRunBeamSearch(Drill):
    edges = {
        "eos is the only token": (make_model("[1.0]"), 2, 3, 0),
        "one step": (make_model("[0.2, 0.7, 0.1]"), 5, 1, 2),
        "eos comes first": (make_model("[0.3, 0.7]"), 1, 4, 1),
        "eos is never kept": (make_model("[0.1, 0.9]"), 1, 3, 0),
        "the best hypothesis finishes last": (
            make_model("[0.01, 0.99] if len(tokens) > 1 else [0.6, 0.4]"),
            *(2, 6, 0),
        ),
        "no length normalization": (make_model("[0.3, 0.7]"), 2, 5, 0, 0.0),
        "a wide beam": (make_random_model(14, seed=0), 13, 2, 3),
    }
    tolerance = 1e-6
    time = Budget(on=[long_sequence], sizes=(4, 32))
    large = {long_sequence: 1000}

    def samples(self):
        for seed, (max_length, n, width) in enumerate(product([2, 4, 6], [3, 5], [1, 2, 3, 4])):
            yield (
                make_random_model(n, seed),
                width,
                max_length,
                seed % n,
                [0, 0.6, 1, 2, 1][seed % 5],
            )

    def allows(self, model, width, max_length, eos, alpha=1.0):
        n = len((model.value if isinstance(model, Shown) else model)(()))
        return width >= 1 and 1 <= max_length <= 1000 and 0 <= eos < n and 0 <= alpha <= 2
