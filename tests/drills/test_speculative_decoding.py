import numpy as np

from dojo.drill import Budget, Drill, expect_reproducible
from dojo.drill.arrays import sized
from dojo.drill.chance import check_chance

TRIAL_COUNT = 600


def make_case(draft, draft_probs, target_probs):
    return draft, np.array(draft_probs), np.array(target_probs), np.random.default_rng(0)


def make_random_case(k, n, seed=0):
    rng = np.random.default_rng(seed)
    probs = rng.multinomial(4, np.full(n, 1 / n), size=2 * k + 1) / 4
    return make_case([int(rng.choice(n, p=q)) for q in probs[:k]], probs[:k], probs[k:])


def long_draft(n):
    """A draft of n tokens that are all accepted, with a vocabulary of four."""
    return make_case([1] * n, np.full((n, 4), 0.25), np.full((n + 1, 4), 0.25))


def large_vocabulary(n):
    """A draft of one token that is rejected, with a vocabulary of n."""
    return make_case([0], np.full((1, n), 1 / n), [[0] + [1 / (n - 1)] * (n - 1)] * 2)


def run_trials(kata, draft, draft_probs, target_probs):
    """Return the call as a report shows it, and its results."""
    *arrays, rng = make_case(draft, draft_probs, target_probs)[1:]
    with kata.unmetered() as code:
        results = [
            [*map(int, code.verify_draft(draft.copy(), *map(np.copy, arrays), rng))]
            for _ in range(TRIAL_COUNT)
        ]
    return f"verify_draft({draft}, {draft_probs}, {target_probs}, rng)", results


class TestVerifyDraft(Drill):
    inputs, draws = sized(make_random_case, k=(1, 3), n=(2, 5)), 40
    edges = {
        "one token in the vocabulary": make_case([0], [[1.0]], [[1.0], [1.0]]),
        "the models agree": long_draft(3),
        "a rejection before an acceptable token": make_case(
            [0, 1, 2], np.eye(4)[:3], np.eye(4)[[0, 3, 2, 1]]
        ),
        "the models agree on a tiny probability": make_case(
            [0], [[1e-15, 1 - 1e-15]], [[1e-15, 1 - 1e-15], [1.0, 0.0]]
        ),
    }
    time = Budget(
        on=[long_draft, large_vocabulary],
        sizes=(16, 256),
        variables=lambda draft, draft_probs, *_: dict(zip("kn", draft_probs.shape)),
    )

    def allows(self, draft, draft_probs, target_probs, rng):
        k, n = draft_probs.shape
        return (
            len(draft) == k >= 1
            and target_probs.shape == (k + 1, n)
            and all(0 <= token < n and q[token] > 0 for token, q in zip(draft, draft_probs))
            and all(
                probs.min() >= 0 and abs(probs.sum(axis=1) - 1).max() < 1e-9
                for probs in (draft_probs, target_probs)
            )
        )

    def check(self, tokens, draft, draft_probs, target_probs, rng):
        assert isinstance(tokens, list | np.ndarray), "the result should be a list of token ids"
        assert 1 <= len(tokens) <= len(draft) + 1, f"expected 1 to {len(draft) + 1} tokens"
        *accepted, last = tokens
        index = len(accepted)
        assert accepted == draft[:index], "all tokens but the last should be a prefix of the draft"
        for i, token in enumerate(tokens):
            assert isinstance(token, int | np.integer), "each token should be an integer"
            assert 0 <= token < target_probs.shape[1], f"token {token} is not in the vocabulary"
            assert target_probs[i, token] > 0, f"token {token} has p = 0 at position {i}"
        if index < len(draft):
            surplus = target_probs[index] - draft_probs[index]
            assert surplus[draft[index]] < 0, (
                f"the draft token at position {index} has p ≥ q, so it should be accepted"
            )
            assert surplus[last] > 0, (
                f"the replacement {last} at position {index} has p ≤ q, "
                "so accepted drafts already give it all of its target probability"
            )

    def test_samples_from_rng(self, kata):
        uniform = np.full((2, 40), 1 / 40)
        half = np.repeat([[0, 1 / 20]], 20, axis=1).repeat(2, axis=0)
        cases = [([0], uniform[:1], target) for target in (uniform, half)] * 3
        cases += [([0], np.array([[1.0, 0.0]]), np.array([[0.5, 0.5], [1.0, 0.0]]))] * 12
        expect_reproducible(
            lambda rng: [kata.verify_draft(*case, rng) for case in cases], np.random.default_rng
        )

    def test_acceptance_and_extra_token_probabilities(self, kata):
        target_probs = [[0.3, 0.7], [0.8, 0.2], [0.6, 0.4]]
        call, results = run_trials(kata, [0, 1], [[0.5, 0.5], [0.6, 0.4]], target_probs)
        outcomes = {(1,): 0.4, (0, 0): 0.3, (0, 1, 0): 0.18, (0, 1, 1): 0.12}
        for tokens, probability in outcomes.items():
            matches = [tuple(result) == tokens for result in results]
            check_chance(f"{call} returns {list(tokens)}", matches, probability)

    def test_replacement_restores_the_target_distribution(self, kata):
        target_probs = [[0.0, 0.6, 0.3, 0.1], [0.25] * 4]
        call, results = run_trials(kata, [0], [[0.4, 0.5, 0.0, 0.1]], target_probs)
        for token, probability in enumerate([0, 0.25, 0.75, 0]):
            matches = [result == [token] for result in results]
            check_chance(f"{call} returns [{token}]", matches, probability)

    def test_replacement_after_a_random_rejection(self, kata):
        # One large weight among small ones exposes a biased sampler, or a reused uniform draw.
        target = [0.4, 0.3, 0.075, 0.075, 0.075, 0.075]
        call, results = run_trials(kata, [0], [[1.0] + [0.0] * 5], [target, target])
        for token in range(1, len(target)):
            matches = [result == [token] for result in results]
            check_chance(f"{call} returns [{token}]", matches, target[token])

    def test_extra_token_follows_the_target_distribution(self, kata):
        target = [0.5, 0.125, 0.125, 0.125, 0.125]
        call, results = run_trials(kata, [0], [target], [target, target])
        for token, probability in enumerate(target):
            matches = [result == [0, token] for result in results]
            check_chance(f"{call} returns [0, {token}]", matches, probability)
