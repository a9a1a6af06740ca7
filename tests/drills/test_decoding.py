from functools import cache
from itertools import product

import numpy as np

from dojo.drill import Budget, Drill, Shown, expect_reproducible
from dojo.drill.arrays import sized
from dojo.drill.chance import check_chance
from solutions.decoding import token_chances

LOGITS = np.array([0.3, 1.9, -1.0, 1.1, 0.8])


def make_logits(n, seed=0):
    return np.random.default_rng(seed).choice(np.arange(-n, n + 1) / n, n, replace=False).round(4)


def make_filter_case(n, top_k, percent, seed):
    return make_logits(n, seed), 0.5, min(top_k, n), percent / 100


def large_vocabulary(n):
    """Logits for n tokens, most of which pass top-k and top-p."""
    return make_logits(n), 2.0, n - 1, 0.95


def large_vocabulary_with_rng(n):
    """Logits for n tokens, most of which pass top-k and top-p."""
    logits, *filters = large_vocabulary(n)
    return logits, np.random.default_rng(0), *filters


def are_valid_arguments(logits, temperature=1.0, top_k=None, top_p=1.0):
    n = len(logits)
    if not (
        logits.ndim == 1
        and len(set(logits)) == n >= 1
        and abs(logits).max() <= 1e4
        and temperature > 0
    ):
        return False
    if not (0 < top_p <= 1 and (top_k is None or 1 <= top_k <= n)):
        return False
    cumulative = np.cumsum(np.sort(token_chances(logits, temperature, top_k))[::-1])
    return top_p == 1 or abs(cumulative - top_p).min() > 1e-9


class TestTokenChances(Drill):
    inputs, draws = sized(make_filter_case, n=(1, 6), top_k=(1, 6), percent=(1, 100)), 30
    edges = {
        "no filter": LOGITS,
        "one token": np.array([-3.0]),
        "the most probable token exceeds top_p": (LOGITS, 1.0, None, 0.1),
        "top_k changes the cumulative probabilities": (LOGITS, 1.0, 3, 0.75),
        "large logits": np.array([9999.0, -1e4, 1e4]),
        "very negative logits": (np.array([-9999.0, -1e4, -9998.0]), 1.0, 2),
        "a low temperature": (LOGITS, 1e-6, 3),
        "a low temperature, with close logits": (np.array([0.0, 1e-12, 3e-12]), 1e-12),
        "a high temperature": (LOGITS, 1e6, 3, 0.5),
    }
    tolerance = 1e-6
    time = Budget(on=[large_vocabulary], sizes=(32, 512))

    def samples(self):
        # Rounding error leaves some of these cumulative sums just below a top_p of 1.
        return [make_logits(n) for n in [*range(2, 20), 120]]

    def allows(self, *args):
        return are_valid_arguments(*args)


class TestSample(Drill):
    edges = {
        "one token": (np.array([-3.0]), np.random.default_rng(0)),
        "large logits": (np.array([-1e4, 1e4]), np.random.default_rng(0)),
        "the most probable token exceeds top_p": (LOGITS, np.random.default_rng(0), 1.0, None, 0.1),
    }
    time = Budget(on=[large_vocabulary_with_rng], sizes=(32, 512))

    def allows(self, logits, rng, *filters):
        return are_valid_arguments(logits, *filters)

    def check(self, token, logits, rng, *filters):
        support = np.flatnonzero(token_chances(logits, *filters)).tolist()
        assert isinstance(token, int | np.integer), "a token is one integer"
        assert token in support, f"only the tokens {support} can be sampled"

    def test_samples_from_rng(self, kata):
        logits = make_logits(40)
        expect_reproducible(
            lambda rng: [kata.sample(logits, rng, top_k=k) for k in (20, 30, 40)],
            np.random.default_rng,
        )

    def test_frequencies_match_the_probabilities(self, kata):
        rng = np.random.default_rng(0)
        for filters in [(0.5, None, 1.0), (2.0, 4, 0.7)]:
            with kata.unmetered() as code:
                sampled = np.array([code.sample(LOGITS.copy(), rng, *filters) for _ in range(500)])
            for token, probability in enumerate(token_chances(LOGITS, *filters)):
                call = f"sample({LOGITS.tolist()}, rng, {', '.join(map(str, filters))})"
                check_chance(f"{call} samples {token}", (sampled == token).tolist(), probability)

    def test_samples_low_probability_tokens(self, kata):
        rng = np.random.default_rng(0)
        with kata.unmetered() as code:
            sampled = {int(code.sample(np.arange(400) / 1e4, rng)) for _ in range(300)}
        assert len(sampled) > 150, (  # ten standard deviations below the mean
            f"300 calls of sample(np.arange(400) / 1e4, rng) give only {len(sampled)} "
            "distinct tokens; about 210 are expected"
        )


def make_model(formula):
    """Return a model that a report displays as source code."""
    code = f"lambda tokens: np.log({formula})"
    return Shown(code, eval(code))


def long_sequence(n):
    """A search of n steps, with three tokens and a beam width of 2."""
    return make_model("np.roll([0.33, 0.36, 0.31], len(tokens))"), 2, n


def run_search(model, width, steps, tie_order):
    """Return the best sequence. `tie_order` is 1 to prefer low token ids in a tie, or -1."""
    beams = [(0.0, ())]
    for _ in range(steps):
        candidates = [
            (score + log_prob, (*tokens, token))
            for score, tokens in beams
            for token, log_prob in enumerate(model(tokens).tolist())
        ]
        candidates.sort(key=lambda beam: beam[1], reverse=tie_order < 0)
        beams = sorted(candidates, key=lambda beam: -round(beam[0], 9))[:width]
    return beams[0][1]


class TestBeamSearch(Drill):
    edges = {
        "one token": (make_model("[1.0]"), 2, 3),
        "one step": (make_model("[0.2, 0.7, 0.1]"), 5, 1),
        "greedy decoding misses the best sequence": (
            make_model("{(): [0.6, 0.4], (0,): [0.45, 0.55], (1,): [0.9, 0.1]}[tokens]"),
            1,
            2,
        ),
        "the best sequence starts with the least probable token": (
            make_model("[0.941] + [0.001] * 59 if tokens == (59,) else np.linspace(2, 1, 60) / 90"),
            60,
            2,
        ),
    }
    tolerance = 1e-6
    time = Budget(on=[long_sequence], sizes=(4, 32))
    large = {long_sequence: 1000}

    def samples(self):
        """Each prefix seeds its own distribution, flat enough that the beams change rank."""
        for seed, (steps, n, width) in enumerate(product([3, 6], [2, 3, 4], [2, 3, 5])):
            rng = f"np.random.default_rng([{seed}, len(tokens), *tokens])"
            yield make_model(f"{rng}.dirichlet([2] * {n})"), width, steps

    def allows(self, model, width, steps):
        if width < 1 or not 1 <= steps <= 1000:
            return False
        model = cache(model.value if isinstance(model, Shown) else model)
        return run_search(model, width, steps, 1) == run_search(model, width, steps, -1)
