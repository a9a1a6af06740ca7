import numpy as np

from dojo.drill import Budget, Drill
from dojo.drill.arrays import random_arrays, sized


def make_log_probs(count, shape, seed):
    return [(array / 2 - 1.5).round(2) for array in random_arrays(*[shape] * count, seed=seed)]


def make_dpo_case(batch, seed=0):
    return tuple(make_log_probs(4, batch, seed))


def make_one_pair(*log_probs):
    return tuple(np.array([log_prob]) for log_prob in log_probs)


def make_ppo_case(batch, length, seed=0):
    advantages, noise = random_arrays((batch, length), (batch, length), seed=seed + 1)
    mask = noise > -1
    mask[-1, 0] = True
    return *make_log_probs(2, (batch, length), seed), advantages, mask


def make_one_row(log_probs, old_log_probs, advantages, mask):
    return tuple(np.array([row]) for row in (log_probs, old_log_probs, advantages, mask))


def make_grpo_case(prompts, k, seed=0):
    return random_arrays((prompts, k), seed=seed)


def many_pairs(n):
    """A batch of n pairs."""
    return make_dpo_case(n)


def long_responses(n):
    """Two responses of n tokens."""
    return make_ppo_case(2, n)


def large_groups(n):
    """Two groups of n rewards."""
    return make_grpo_case(2, n)


def many_groups(n):
    """A batch of n groups of three rewards."""
    return make_grpo_case(n, 3)


def are_log_probs(*arrays):
    return all(
        array.shape == arrays[0].shape and array.size and -1e4 <= array.min() <= array.max() <= 0
        for array in arrays
    )


class TestComputeDpoLoss(Drill):
    inputs, draws = sized(make_dpo_case, batch=(1, 5)), 15
    edges = {
        "the policy equals the reference": make_one_pair(-1.0, -3.0, -1.0, -3.0),
        "a non-default beta": (*make_dpo_case(3), 2.0),
        "a very negative margin": make_one_pair(-9000.0, -1.0, -2.0, -3.0),
        "a very positive margin": make_one_pair(-1.0, -9000.0, -2.0, -3.0),
        "long responses": make_one_pair(-2000.0, -3000.0, -2005.0, -2990.0),
    }
    tolerance = 1e-6
    differentiable = ["chosen", "rejected"]
    time = Budget(on=[many_pairs], sizes=(16, 256))

    def samples(self):
        # Margins on both sides of any threshold at which the softplus is approximated.
        for margin in 3.0, 6.0, 9.0, 12.0, 18.0, 40.0, 120.0:
            yield *make_one_pair(-1.0 - margin, -1.0, -2.0, -2.0), 1.0
            yield *make_one_pair(-1.0, -1.0 - margin, -2.0, -2.0), 1.0

    def allows(self, chosen, rejected, ref_chosen, ref_rejected, beta=0.1):
        is_valid = are_log_probs(chosen, rejected, ref_chosen, ref_rejected)
        return is_valid and chosen.ndim == 1 and beta > 0


class TestComputePpoLoss(Drill):
    inputs, draws = sized(make_ppo_case, batch=(1, 3), length=(1, 5)), 20
    edges = {
        "a high ratio and a negative advantage": make_one_row([-1.0], [-2.0], [-1.0], [True]),
        "a low ratio and a negative advantage": make_one_row([-2.0], [-1.0], [-1.0], [True]),
        "a low ratio and a positive advantage": make_one_row([-2.0], [-1.0], [1.0], [True]),
        "a very high ratio": make_one_row([-1.0], [-16.0], [-1.0], [True]),
        "tiny probabilities": make_one_row([-900.0], [-900.1], [1.0], [True]),
        "the ratio overflows in the padding": make_one_row(
            [-1.0, -1.0], [-1.1, -9000.0], [1.0, -1.0], [True, False]
        ),
        "a row of only padding": (
            *make_ppo_case(2, 3)[:3],
            np.array([[False] * 3, [False, True, True]]),
        ),
        "a non-default clip": (*make_ppo_case(2, 5), 0.5),
    }
    tolerance = 1e-6
    differentiable = ["log_probs"]
    time = Budget(on=[long_responses], sizes=(16, 256))

    def allows(self, log_probs, old_log_probs, advantages, mask, clip=0.2):
        return (
            are_log_probs(log_probs, old_log_probs)
            and log_probs.shape == advantages.shape == mask.shape
            and (mask.ndim, mask.dtype) == (2, bool)
            and mask.any()
            and abs(log_probs - old_log_probs)[mask].max() <= 20
            and 0 < clip < 1
        )


class TestComputeGrpoAdvantages(Drill):
    inputs, draws = sized(make_grpo_case, prompts=(1, 3), k=(2, 5)), 15
    edges = {
        "equal rewards": np.array([[0.1, 0.1, 0.1], [0.0, 0.0, 0.0]]),
        "nearly equal rewards": np.array([[0.0, 1e-4, 3e-4]]),
        "a non-default eps": (*make_grpo_case(2, 3), 0.5),
    }
    tolerance = 1e-6
    time = Budget(on=[large_groups, many_groups], sizes=(16, 256))

    def allows(self, rewards, eps=1e-4):
        is_valid = rewards.ndim == 2 and rewards.size > 0 and rewards.dtype.kind == "f"
        return is_valid and rewards.shape[1] >= 2 and eps >= 1e-8
