from itertools import batched, permutations

import numpy as np

from dojo.drill import Budget, Drill, expect, expect_reproducible
from dojo.drill.arrays import as_array, random_arrays, sized
from dojo.drill.chance import check_distribution
from solutions.training_loop import train_epoch

MAX_ENUMERATED_ROWS = 3
TOLERANCE = 1e-6


def make_batching_case(n, batch_size, seed=0):
    return n, batch_size, np.random.default_rng(seed)


def split_indexes(order, batch_size):
    return [np.array(batch) for batch in batched(order, batch_size, strict=False)]


def make_epoch_case(n, d, batch_size, accumulation_steps, seed=0):
    batches = split_indexes(np.random.default_rng(seed).permutation(n), batch_size)
    return *random_arrays(d, (n, d), n, seed=seed), batches, 0.05, accumulation_steps


def make_fit_case(n, d, batch_size, max_epochs, patience, seed=0):
    w, *data = random_arrays(d, (n, d), n, (5, d), 5, seed=seed)
    rng = np.random.default_rng(seed)
    return w, tuple(data[:2]), tuple(data[2:]), batch_size, 0.05, max_epochs, patience, rng


def make_scalar_fit_case(targets, validation_target, lr, max_epochs, patience):
    """Start at w = 0, with one feature that is always 1, and batches of one example."""
    train = np.ones((len(targets), 1)), np.array(targets, float)
    validation = np.ones((1, 1)), np.array([validation_target], float)
    return np.zeros(1), train, validation, 1, lr, max_epochs, patience, np.random.default_rng(0)


def many_batches(n):
    """An epoch of n examples, in batches of two."""
    return make_epoch_case(n, 3, batch_size=2, accumulation_steps=2)


def many_indexes(n):
    """A data set of n examples, in batches of two."""
    return make_batching_case(n, 2)


def is_valid_data(w, X, y):
    return w.ndim == y.ndim == 1 and X.size > 0 and X.shape == (len(y), len(w))


def unpack_pair(result, description):
    assert isinstance(result, tuple | list) and len(result) == 2, f"return a pair: {description}"
    return result


def compute_loss(w, X, y):
    return np.mean((X @ w - y) ** 2)


def is_close(first, second):
    return np.allclose(first, second, rtol=TOLERANCE, atol=TOLERANCE)


def check_stopping_epoch(losses, max_epochs, patience):
    stale_counts = [epoch - np.argmin(losses[: epoch + 1]) for epoch in range(len(losses))]
    assert len(losses) <= max_epochs, f"it records {len(losses)} losses, but {max_epochs=}"
    assert patience not in stale_counts[:-1], (
        f"it should stop after epoch {stale_counts.index(patience) + 1}, since {patience=}"
    )
    assert len(losses) == max_epochs or stale_counts[-1] == patience, (
        f"it stops after {len(losses)} of {max_epochs} epochs, when the number of consecutive "
        f"epochs without improvement is {stale_counts[-1]}, but {patience=}"
    )


def trace_weights(losses, w, train, validation, batch_size, lr, orders):
    """Return, for each epoch, the weights that explain its loss under one of the row `orders`."""
    schedules = [split_indexes(order, batch_size) for order in orders]
    trace = [[w]]
    for epoch, loss in enumerate(losses, start=1):
        updates = (train_epoch(old, *train, each, lr)[0] for old in trace[-1] for each in schedules)
        distinct = {tuple(new.round(10)): new for new in updates}.values()
        trace.append([new for new in distinct if is_close(loss, compute_loss(new, *validation))])
        possible = sorted({float(f"{compute_loss(new, *validation):.7g}") for new in distinct})
        assert trace[-1], (
            f"the validation loss after epoch {epoch} is {loss:.7g}; "
            f"the possible values, over all shuffles, are {possible}"
        )
    return trace[1:]


class TestMakeBatches(Drill):
    inputs, draws = sized(make_batching_case, n=(1, 9), batch_size=(1, 4)), 20
    edges = {
        "a short last batch": make_batching_case(7, 3),
        "no remainder": make_batching_case(6, 3),
        "batch_size exceeds n": make_batching_case(2, 5),
    }
    time = Budget(on=[many_indexes], sizes=(16, 256))

    def allows(self, n, batch_size, rng):
        return n >= 1 and batch_size >= 1

    def check(self, result, n, batch_size, rng):
        is_sequence = isinstance(result, list | tuple | np.ndarray)
        assert is_sequence and all(np.ndim(batch) == 1 for batch in result), (
            "return a list of one-dimensional index arrays"
        )
        sizes = [len(batch) for batch in batched(range(n), batch_size, strict=False)]
        expect([len(batch) for batch in result], sizes, "these are the sizes of the batches")
        indexes = np.concatenate(result)
        assert indexes.dtype.kind in "iu", "the indexes must be integers"
        assert sorted(indexes) == list(range(n)), "each index must occur exactly once"

    def test_order_depends_only_on_rng(self, kata):
        expect_reproducible(lambda rng: kata.make_batches(12, 4, rng), np.random.default_rng)

    def test_orders_are_equally_likely(self, kata):
        rng = np.random.default_rng(0)
        with kata.unmetered() as code:
            orders = [
                tuple(np.concatenate(code.make_batches(3, 2, rng)).tolist()) for _ in range(400)
            ]
        check_distribution(
            "make_batches(3, 2, rng)", orders, dict.fromkeys(permutations(range(3)), 1)
        )


class TestTrainEpoch(Drill):
    inputs = sized(
        make_epoch_case, n=(1, 7), d=(1, 3), batch_size=(1, 3), accumulation_steps=(1, 3)
    )
    draws = 25
    edges = {
        "no accumulation by default": make_epoch_case(5, 3, 2, 1)[:5],
        "a short batch in a full group": make_epoch_case(5, 2, 3, 2),
        "an incomplete last group": make_epoch_case(9, 4, 2, 3),
        "fewer batches than accumulation_steps": make_epoch_case(3, 2, 2, 5),
        "uneven batches that omit some rows": (
            *random_arrays(2, (7, 2), 7),
            [np.array([4]), np.array([0, 6, 2]), np.array([5, 1])],
            0.1,
            2,
        ),
    }
    tolerance = TOLERANCE
    time = Budget(on=[many_batches], sizes=(16, 256))

    def allows(self, w, X, y, batches, lr, accumulation_steps=1):
        return (
            is_valid_data(w, X, y)
            and min(len(batches), accumulation_steps) >= 1
            and all(batch.ndim == 1 and batch.size and batch.dtype.kind == "i" for batch in batches)
            and all(0 <= index < len(X) for batch in batches for index in batch)
            and lr > 0
        )


class TestFitModel(Drill):
    level = 2
    inputs = sized(
        make_fit_case, n=(1, 3), d=(1, 2), batch_size=(1, 3), max_epochs=(1, 6), patience=(1, 3)
    )
    draws = 15
    edges = {
        "an equal loss is not an improvement": make_scalar_fit_case([8], 5, 0.25, 9, 1),
        "a tiny decrease is an improvement": make_scalar_fit_case([8], 8, 0.25, 20, 1),
        "the loss improves every other epoch": make_scalar_fit_case([8], 7, 0.875, 9, 2),
        "the loss falls, but not below the best": make_scalar_fit_case([8], 13, 0.875, 9, 3),
        "every epoch is worse than the initial weights": make_scalar_fit_case([8], 0, 0.25, 9, 2),
        "a short last batch": make_fit_case(3, 4, batch_size=2, max_epochs=4, patience=2),
    }

    def allows(self, w, train, validation, batch_size, lr, max_epochs, patience, rng):
        is_valid = is_valid_data(w, *train) and is_valid_data(w, *validation)
        return is_valid and min(batch_size, max_epochs, patience) >= 1 and lr > 0

    def check(self, result, w, train, validation, batch_size, lr, max_epochs, patience, rng):
        best_w, losses = unpack_pair(result, "the best weights and the validation losses")
        best_w = as_array(best_w, w.shape, "the weight vector")
        assert np.size(losses), "there must be a validation loss for each epoch"
        losses = as_array(losses, (np.size(losses),), "the list of losses")
        rows, best_epoch = range(len(train[0])), np.argmin(losses)
        why = f"the weights must be those after epoch {best_epoch + 1}, the last that improved"
        # Any shuffle is correct, so the updates are replayed under every order that can matter.
        if (is_full_batch := batch_size >= len(rows)) or len(rows) <= MAX_ENUMERATED_ROWS:
            orders = [rows] if is_full_batch else permutations(rows)
            trace = trace_weights(losses, w, train, validation, batch_size, lr, orders)
            assert any(is_close(best_w, candidate) for candidate in trace[best_epoch]), why
        assert is_close(compute_loss(best_w, *validation), losses[best_epoch]), why
        check_stopping_epoch(losses, max_epochs, patience)

    def test_losses_depend_only_on_rng(self, kata):
        *case, _ = make_fit_case(8, 2, batch_size=2, max_epochs=2, patience=2)
        expect_reproducible(lambda rng: kata.fit_model(*case, rng), np.random.default_rng)

    def test_every_epoch_is_reshuffled(self, kata):
        # With lr = 0.5, an update sets w to its example's target, so a loss shows the last row.
        _, losses = kata.fit_model(*make_scalar_fit_case([1, 2, 3, 4], 0, 0.5, 16, 16))
        assert np.ptp(losses) > 0.5, "all 16 epochs end with the same example: reshuffle in each"
