import pytest
import torch

from solutions.autograd import compute_gradient
from tests.drills import test_autograd as drill

CASES = [*drill.TestComputeGradient.edges.values(), *drill.TestComputeGradient().samples()]


@pytest.mark.parametrize(("function", "point"), CASES)
def test_value_and_gradient_agree_with_torch(function, point):
    leaves = torch.tensor(point, dtype=torch.float64, requires_grad=True)
    output = function.value(*leaves)
    output.backward()
    value, gradient = compute_gradient(function.value, point)
    assert [value, *gradient] == pytest.approx([output.item(), *leaves.grad.tolist()])
