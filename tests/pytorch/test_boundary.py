"""A drill's values on their way to a PyTorch answer and back, and the price of its operations."""

import numpy as np
import pytest
import torch

from dojo.execution.torch_boundary import TorchBoundary
from dojo.meter.program import Program
from dojo.meter.space import find_peak_allocation_line, measure_memory


def load_member(text, name="f", metered=False):
    """Return the member as a drill calls it, and the step counter."""
    program = Program(f"import torch\n{text}", "answer.py")
    module = program.load(metered=metered, show_prints=False)
    code = TorchBoundary(program, metered=metered).wrap_namespace(module, [name])
    return getattr(code, name), program.step_counter


def call_function(body, x):
    return load_member(f"def f(x):\n    {body}")[0](x)


def test_nested_arrays_cross_in_both_directions():
    body = "return {'a': (x['a'][0].exp(), x['a'][0].numel(), x['a'][0].sum())}"
    array, count, total = call_function(body, {"a": [np.zeros(3)[::-1]]})["a"]
    assert (array.tolist(), count, total, type(total)) == ([1, 1, 1], 3, 0, float)


@pytest.mark.parametrize("dtype", [np.float64, np.float32])
def test_new_tensors_have_the_precision_of_the_arguments(dtype):
    body = (
        "return x @ torch.ones(2, 2) @ torch.eye(2, dtype=torch.float32) @ (x > 0).float()[:, None]"
    )
    assert call_function(body, np.ones(2, dtype)).dtype == dtype
    assert torch.get_default_dtype() is torch.float32


@pytest.mark.parametrize(
    "statement, expected",
    [
        ("x['w'] += 1", [2, 2]),
        ("x['w'] = x['w'] * 3", [3, 3]),
        ("x['w'].data = x['w'] * 4", [4, 4]),
        ("x['w'].unsqueeze_(0)", [[1, 1]]),
        ("x['w'].requires_grad_().sum().backward()", [1, 1]),
    ],
)
def test_mutation_reaches_the_caller(statement, expected):
    call_function(statement, weights := {"w": np.ones(2)})
    assert weights["w"].tolist() == expected


def test_a_callback_gets_arrays_and_returns_tensors():
    def double_array(array):
        assert type(array) is np.ndarray
        return 2 * array

    assert call_function("return x(torch.ones(2)).numel()", double_array) == 2


def test_a_generator_function_yields_arrays():
    batches = call_function("yield from x.split(2)", np.arange(3))
    assert [(type(batch), len(batch)) for batch in batches] == [(np.ndarray, 2), (np.ndarray, 1)]


def test_an_object_converts_its_methods_attributes_and_stored_arguments():
    cls, _ = load_member(
        "class Layer(torch.nn.Module):\n"
        "    def __init__(self, weights):\n"
        "        super().__init__()\n"
        "        self.weights, self.bias = weights, torch.nn.Parameter(torch.ones(2))\n"
        "    def forward(self, x):\n"
        "        self.weights[0] = self.weights[0] + x\n"
        "        return x + self.bias * self.training\n",
        "Layer",
    )
    layer = cls(weights := [np.zeros(2)])
    assert layer(np.ones(2)).tolist() == [2, 2] and type(layer.bias) is np.ndarray
    assert layer.eval() is layer
    assert layer.forward(np.ones(2)).tolist() == [1, 1]
    assert weights[0].tolist() == [2, 2]


def test_a_generator_is_reproducible_and_advances_only_when_used():
    def draw_numbers(seed):
        rng = np.random.default_rng(seed)
        return [call_function("return torch.rand((), generator=x)", rng) for _ in range(3)]

    assert draw_numbers(0) == draw_numbers(0)
    assert len({*draw_numbers(0), *draw_numbers(1)}) == 6
    call_function("pass", unused := np.random.default_rng(0))
    assert unused.random() == np.random.default_rng(0).random()


@pytest.mark.parametrize(
    "expression, expected_steps",
    [
        ("x.T[1:].unsqueeze(0).size(0)", 0),
        ("x + 1", 600),
        ("x.sum()", 600),
        ("x.tolist()", 600),
        ("x.T.reshape(-1)", 600),
        ("x @ x.T", 20 * 30 * 20),
        ("torch.einsum('ik,jk->ij', x, x)", 20 * 30 * 20),
        ("torch.nn.functional.linear(x, x)", 20 * 30 * 20),
        ("torch.inference_mode()(torch.matmul)(x, x.T)", 20 * 30 * 20),
        ("x.sort()", 600 * 5),
        ("x[torch.arange(2)]", 2 + 60),
        ("x.index_add_(0, torch.arange(2), torch.ones(2, 30))", 2 + 60 + 60),
    ],
)
def test_an_operation_costs_its_work(expression, expected_steps):
    function, counter = load_member(f"def f(x):\n    return {expression}", metered=True)
    function(np.ones((20, 30)))
    assert sum(counter.builtin_steps.values()) == expected_steps
    assert {line for line, _ in counter.builtin_steps} <= {3}
    assert counter.unmodeled_calls == {}


def test_memory_counts_live_tensors_but_not_views_or_freed_ones():
    function, _ = load_member(
        "def f(x):\n"
        "    for _ in range(10):\n"
        "        total = (x[:, None] * x).T.add_(1).sum()\n"
        "    return total"
    )
    x, square_bytes = np.ones(500), 8 * 500**2
    function(x)
    peak, retained = measure_memory(lambda: function(x))
    assert square_bytes < peak < 1.1 * square_bytes and retained < 0.1 * square_bytes
    assert find_peak_allocation_line(lambda: function(x), "answer.py") == 4
