import numpy as np

from dojo.drill import Budget, Drill, Fault
from dojo.drill.arrays import as_array, random_arrays, sized

ZERO_ROW = np.array([[0.0, 0.0, 0.0], [0.3, -1.0, 0.7]])


def make_float_case(rows, columns, per_channel, seed=0):
    return *random_arrays((rows, columns), seed=seed), bool(per_channel)


def make_quantized_matrix(rows, columns, per_channel, seed=0):
    rng = np.random.default_rng(seed)
    q = rng.integers(-127, 128, (rows, columns), dtype=np.int8)
    return q, rng.integers(1, 20, (rows if per_channel else 1, 1)) / 10


def make_linear_case(batch, outputs, d, x_per_channel, w_per_channel, seed=0):
    x = make_quantized_matrix(batch, d, x_per_channel, seed)
    return *x, *make_quantized_matrix(outputs, d, w_per_channel, seed + 1)


def make_extreme_product(d):
    return (np.full((1, d), 127, np.int8), np.ones((1, 1))) * 2


def many_channels(n):
    """A matrix of n rows and three columns, quantized per channel."""
    return make_float_case(n, 3, per_channel=True)


def long_rows(n):
    """A matrix of two rows and n columns, quantized per tensor."""
    return make_float_case(2, n, per_channel=False)


def is_quantized_matrix(q, scale):
    return (
        (q.ndim, q.dtype) == (2, np.int8)
        and q.size > 0
        and q.min() >= -127
        and scale.shape in [(1, 1), (len(q), 1)]
        and scale.min() > 0
    )


class TestQuantize(Drill):
    inputs, draws = sized(make_float_case, rows=(1, 3), columns=(1, 5), per_channel=(0, 1)), 25
    edges = {
        "only zeros": np.zeros((2, 3)),
        "a channel of zeros": (ZERO_ROW, True),
        "per tensor by default": ZERO_ROW,
        "constant channels": (np.array([[3.0] * 3, [-0.5] * 3]), True),
        "an outlier channel": (np.array([[0.01, -0.03, 0.02], [900.0, 5.0, -70.0]]), True),
        "tiny values": np.array([[1e-12, -3e-12]]),
    }
    time = Budget(on=[many_channels, long_rows], sizes=(16, 256))

    def allows(self, x, per_channel=False):
        return x.ndim == 2 and x.size > 0 and x.dtype.kind == "f" and np.isfinite(x).all()

    def check(self, result, x, per_channel=False):
        assert isinstance(result, tuple | list) and len(result) == 2, "expected a pair (q, scale)"
        magnitudes = abs(x).max(axis=1 if per_channel else None, keepdims=True)
        expected_scale = np.where(magnitudes > 0, magnitudes / 127, 1)
        scale = as_array(result[1], expected_scale.shape, "scale")
        assert np.allclose(scale, expected_scale, rtol=1e-6, atol=0), (
            f"scale should be {expected_scale.tolist()}"
        )
        q = as_array(result[0], x.shape, "q")
        dtype = np.asarray(result[0]).dtype
        assert dtype == np.int8, f"q has dtype {dtype}, but should have int8"
        ratios = x / expected_scale
        row, column = np.unravel_index(abs(q - ratios).argmax(), x.shape)
        assert abs(q - ratios).max() <= 0.5 + 2e-4, (
            f"q[{row}, {column}] is {q[row, column]:.0f}, but x / scale is "
            f"{ratios[row, column]:.3f} there: the error should be at most 0.5"
        )


class TestDequantize(Drill):
    inputs = sized(make_quantized_matrix, rows=(1, 3), columns=(1, 4), per_channel=(0, 1))
    draws = 12
    edges = {"a square matrix, per channel": make_quantized_matrix(3, 3, per_channel=True)}
    tolerance = 1e-6

    def allows(self, q, scale):
        return is_quantized_matrix(q, scale)


class TestApplyQuantizedLinear(Drill):
    inputs = sized(
        make_linear_case,
        batch=(1, 3),
        outputs=(1, 4),
        d=(1, 5),
        x_per_channel=(0, 1),
        w_per_channel=(0, 1),
    )
    draws = 20
    edges = {
        "a product beyond int8": make_extreme_product(1),
        "a sum beyond int16": make_extreme_product(3),
        "all sizes differ": make_linear_case(2, 3, 4, True, True),
        "a square result": make_linear_case(3, 3, 2, True, True),
    }
    tolerance = 1e-6

    def oracle(self, x_q, x_scale, w_q, w_scale):
        return (x_q * x_scale) @ (w_q * w_scale).T

    def allows(self, x_q, x_scale, w_q, w_scale):
        are_quantized = is_quantized_matrix(x_q, x_scale) and is_quantized_matrix(w_q, w_scale)
        return are_quantized and x_q.shape[1] == w_q.shape[1] <= 100_000

    def test_multiplies_the_integers_before_scaling(self, kata):
        # Each integer dot product is exactly 0. Scaling first leaves a rounding error.
        x_q = np.array([[3, 7, -10], [11, 50, -61]], np.int8)
        w_q = np.array([[1, 1, 1], [37, 37, 37]], np.int8)
        scale = np.array([[0.1], [0.7]])
        self.verify(x_q, scale, w_q, scale)
        if np.any(kata.apply_quantized_linear(x_q, scale, w_q, scale)):
            note = "The integer product is exactly 0 here, so the result should be too."
            raise Fault("method", "applies a scale before the integer product", note)
