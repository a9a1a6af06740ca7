import numpy as np
from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments, expect_close
from dojo.drill.arrays import as_array, random_arrays, sized
from dojo.drill.shapes import described
from solutions.approaches.positional_encoding import complex_multiplication


def make_rope_case(n, pairs, seed=0, batch=()):
    [x] = random_arrays((*batch, n, 2 * pairs), seed=seed)
    return x, np.random.default_rng(seed).integers(0, 20, n)


class TestSinusoidalEncoding(Drill):
    inputs, draws = arguments(st.integers(1, 6), st.sampled_from([2, 4, 6, 8])), 15
    edges = {"a non-default base": (3, 4, 100.0), "a long sequence": (600, 4)}
    tolerance = 1e-6
    time = Budget(
        on=[
            described("Many positions.", lambda n: (n, 4)),
            described("Many features.", lambda n: (3, 2 * n)),
        ],
        sizes=(8, 128),
        variables=lambda n, d: {"n": n, "d": d},
    )

    def allows(self, n, d, base=10_000.0):
        return 1 <= n <= 100_001 and d >= 2 and d % 2 == 0 and base > 1


class TestApplyRope(Drill):
    inputs, draws = sized(make_rope_case, n=(1, 4), pairs=(1, 4)), 20
    oracle = complex_multiplication
    edges = {
        "a batch axis": make_rope_case(3, 2, batch=(2,)),
        "batch and head axes": make_rope_case(5, 2, batch=(2, 3)),
        "a non-default base": (*make_rope_case(3, 2), 100.0),
        "the extreme positions": (*random_arrays((2, 6)), np.array([100_000, 0])),
    }
    tolerance = 1e-6
    differentiable = True
    time = Budget(
        on=[
            described("Many positions.", lambda n: make_rope_case(n, 2)),
            described("Many features.", lambda n: make_rope_case(3, n)),
        ],
        sizes=(8, 128),
        variables=lambda x, _: dict(zip("nd", x.shape)),
    )

    def allows(self, x, positions, base=10_000.0):
        return (
            x.ndim >= 2
            and x.size > 0
            and x.shape[-1] % 2 == 0
            and positions.shape == (x.shape[-2],)
            and positions.dtype.kind == "i"
            and 0 <= positions.min() <= positions.max() <= 100_000
            and base > 1
        )

    def test_scores_depend_only_on_relative_position(self, kata):
        x, positions = make_rope_case(3, 2)
        original = as_array(kata.apply_rope(x, positions), x.shape)
        shifted = as_array(kata.apply_rope(x, positions + 50), x.shape)
        why = "adding 50 to every position must not change the dot products of the rows"
        expect_close(shifted @ shifted.T, original @ original.T, why, tolerance=1e-4)
