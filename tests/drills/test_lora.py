from functools import partial

from dojo.drill import Budget, Drill, Fault, measure_memory, stage
from dojo.drill.arrays import numerical_gradient, random_arrays, sized
from solutions.approaches.lora import merge_on_every_call

SIZES = {"d_in": (1, 3), "d_out": (1, 3), "r": (1, 3)}


def make_backward_case(n, d_in, d_out, r, seed=0, batch=()):
    shapes = (*batch, n, d_out), (*batch, n, d_in), (d_out, d_in), (r, d_in), (d_out, r)
    return *random_arrays(*shapes, seed=seed), 0.5 + seed % 4


def make_forward_case(n, d_in, d_out, r, seed=0, batch=()):
    return make_backward_case(n, d_in, d_out, r, seed, batch)[1:]


def make_merge_case(d_in, d_out, r, seed=0):
    return make_forward_case(1, d_in, d_out, r, seed)[1:]


def make_edge_cases(make_case):
    return {
        "all dimensions differ": make_case(3, 5, 4, r=2),
        "a batch of sequences": make_case(3, 5, 4, r=2, batch=(2,)),
        "x has four axes": make_case(1, 4, 5, r=2, batch=(2, 3)),
    }


def make_budget(make_case, sizes):
    def wide_layer(d):
        """A layer with d inputs and d outputs, and an adapter of rank 2."""
        return make_case(3, d, d, r=2)

    return Budget(on=[wide_layer], sizes=sizes, variables=lambda *case: {"d": case[0].shape[-1]})


def is_valid_adapter(W, A, B):
    is_non_empty = all(array.ndim == 2 and array.size > 0 for array in (W, A, B))
    return is_non_empty and (len(B), A.shape[1]) == W.shape and B.shape[1] == len(A)


def is_valid_input(x, W):
    return x.ndim >= 2 and x.size > 0 and x.shape[-1] == W.shape[1]


def estimate_gradients(grad_output, x, W, A, B, alpha):
    def compute_loss(x=x, A=A, B=B):
        return (grad_output * merge_on_every_call(x, W, A, B, alpha)).sum()

    return (
        numerical_gradient(lambda x: compute_loss(x=x), x),
        numerical_gradient(lambda A: compute_loss(A=A), A),
        numerical_gradient(lambda B: compute_loss(B=B), B),
    )


class TestLoraForward(Drill):
    inputs, draws = sized(make_forward_case, n=(1, 3), **SIZES), 15
    oracle = merge_on_every_call
    edges = make_edge_cases(make_forward_case)
    tolerance = 1e-6
    differentiable = ["x", "A", "B"]
    time = make_budget(make_forward_case, sizes=(8, 64))
    space = make_budget(make_forward_case, sizes=(16, 256))

    def allows(self, x, W, A, B, alpha):
        return is_valid_adapter(W, A, B) and is_valid_input(x, W)


class TestLoraBackward(Drill):
    inputs, draws = sized(make_backward_case, n=(1, 3), **SIZES), 15
    oracle = estimate_gradients
    edges = make_edge_cases(make_backward_case)
    tolerance = 1e-6
    time = make_budget(make_backward_case, sizes=(8, 64))
    space = make_budget(make_backward_case, sizes=(16, 256))

    def allows(self, grad_output, x, W, A, B, alpha):
        return (
            is_valid_adapter(W, A, B)
            and is_valid_input(x, W)
            and grad_output.shape == (*x.shape[:-1], len(W))
        )


class TestMergeLora(Drill):
    inputs, draws = sized(make_merge_case, **SIZES), 12
    edges = {"all dimensions differ": make_merge_case(5, 4, r=2)}
    tolerance = 1e-6

    def allows(self, W, A, B, alpha):
        return is_valid_adapter(W, A, B)


@stage.budget
def test_neither_pass_creates_an_array_as_large_as_the_weights(kata):
    grad_output, x, W, *adapter = make_backward_case(3, 256, 320, r=2)
    for name, inputs in ("lora_forward", [x]), ("lora_backward", [grad_output, x]):
        with kata.unmetered() as code:
            action = partial(getattr(code, name), *inputs, W, *adapter)
            action()  # the first call fills the libraries' caches
            peak = measure_memory(action).peak
        if peak >= W.nbytes:
            raise Fault(
                "space",
                f"too much space: `{name}` creates an array as large as W",
                f"It allocates {peak:,} bytes, and W, of shape {W.shape}, has {W.nbytes:,}. "
                "Order the products so that none has the shape of W.",
            )
