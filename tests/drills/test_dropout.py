from math import comb

import numpy as np

from dojo.drill import Budget, Drill, expect_close, expect_reproducible
from dojo.drill.arrays import as_array, random_arrays, sized
from dojo.drill.chance import check_chance
from dojo.drill.shapes import described


def make_forward_case(shape, tenths, training=True, seed=0):
    return (
        *random_arrays(shape, seed=seed),
        tenths / 10,
        np.random.default_rng(seed),
        bool(training),
    )


def make_backward_case(shape, tenths, seed=0):
    d_out, p, rng, _ = make_forward_case(shape, tenths, seed=seed)
    return d_out, rng.random(shape) >= p, p


class TestDropout(Drill):
    inputs, draws = sized(make_forward_case, shape=(1, 6), tenths=(0, 10), training=(0, 1)), 25
    edges = {
        "training by default": make_forward_case(3, 10)[:3],
        "three axes": make_forward_case((2, 3, 4), 3),
        "zeros in x": (np.zeros(3), 0.0, np.random.default_rng(0)),
        "p = 1 in evaluation": make_forward_case((2, 3), 10, training=False),
    }
    differentiable = True
    time = Budget(
        on=[described("An array of n elements.", lambda n: make_forward_case(n, 3))],
        sizes=(16, 256),
    )

    def allows(self, x, p, rng, training=True):
        return x.ndim >= 1 and x.size > 0 and 0 <= p <= 1

    def check(self, result, x, p, rng, training=True):
        assert isinstance(result, tuple | list) and len(result) == 2, (
            "return the output and the mask"
        )
        out, mask = (
            as_array(result[0], x.shape, "the output"),
            as_array(result[1], x.shape, "the mask"),
        )
        assert np.isin(mask, [0, 1]).all(), "the mask must be boolean, and not scaled"
        if not training or p == 0:
            assert mask.all(), "the mask must be all True in evaluation, or if p = 0"
            expect_close(out, x, "the output must equal x", tolerance=1e-6)
        elif p == 1:
            assert not mask.any() and not out.any(), "every element must be dropped if p = 1"
        else:
            why = "the output must be x / (1 - p) where the mask is True, and 0 elsewhere"
            expect_close(out, x * mask / (1 - p), why, tolerance=1e-6)

    def test_mask_depends_only_on_rng(self, kata):
        expect_reproducible(lambda rng: kata.dropout(np.ones(40), 0.5, rng), np.random.default_rng)

    def test_drop_rate_is_p_for_any_value(self, kata):
        p = 0.011  # small, and not a whole percentage
        for value in -1.0, 0.0:
            with kata.unmetered() as code:
                _, mask = code.dropout(np.full(10_000, value), p, np.random.default_rng(0))
            event = f"with {p=}, the mask is False for an element equal to {value}"
            check_chance(event, np.logical_not(mask).tolist(), p)

    def test_elements_are_dropped_independently(self, kata):
        rng = np.random.default_rng(0)
        for p in 0.2, 0.65:
            with kata.unmetered() as code:
                masks = [code.dropout(np.ones((2, 3)), p, rng)[1] for _ in range(400)]
            dropped = np.logical_not(masks)
            check_chance(f"with {p=}, an element is dropped", dropped.ravel().tolist(), p)
            for name, pairs in ("row", dropped[:, :, :2]), ("column", dropped.mT):
                event = f"with {p=}, two elements of a {name} are either both dropped or both kept"
                is_same = pairs[..., 0] == pairs[..., 1]
                check_chance(event, is_same.ravel().tolist(), p**2 + (1 - p) ** 2)
            counts = dropped.sum(axis=(1, 2))
            for count in 1, 4:
                chance = comb(6, count) * p**count * (1 - p) ** (6 - count)
                event = f"with {p=}, exactly {count} of 6 elements are dropped"
                check_chance(event, (counts == count).tolist(), chance)
            is_same = dropped[0::2] == dropped[1::2]
            event = f"with {p=}, an element has the same mask value in two calls"
            check_chance(event, is_same.ravel().tolist(), p**2 + (1 - p) ** 2)


class TestDropoutBackward(Drill):
    inputs, draws = sized(make_backward_case, shape=(1, 6), tenths=(0, 10)), 15
    edges = {
        "three axes": make_backward_case((2, 3, 4), 3),
        "p = 0": make_backward_case(3, 0),
        "p = 1": make_backward_case(3, 10),
    }
    tolerance = 1e-6
    time = Budget(
        on=[described("An array of n elements.", lambda n: make_backward_case(n, 3))],
        sizes=(16, 256),
    )

    def allows(self, d_out, mask, p):
        is_possible = 0 < p < 1 or (p == 0 and mask.all()) or (p == 1 and not mask.any())
        return (
            d_out.ndim >= 1
            and d_out.size > 0
            and (mask.shape, mask.dtype) == (d_out.shape, bool)
            and is_possible
        )
