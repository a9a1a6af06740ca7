"""A NumPy drill of a class, with a generator and a space budget, grades PyTorch answers."""

import pytest

from dojo.content import catalog
from dojo.execution.source import Source
from dojo.workers.pool import grade_all

MANIFEST = """
[noisy_gate]
topic = "deep_learning"
difficulty = "easy"
par_minutes = 5
libraries = ["numpy"]
hints = ["a", "b", "c"]
"""
SOLUTION = '''"""A gate with noise.

Budget: O(n) space.
"""

import numpy as np


class Gate:
    def __init__(self, gain, rng) -> None:
        self.gain, self.rng = gain, rng

    def forward(self, x) -> np.ndarray:
        """Return gain · relu(x) · sum(x), plus uniform noise below 1."""
        return self.gain * np.maximum(x, 0) * x.sum() + self.rng.random(len(x))
'''
DRILL = '''
import numpy as np

from dojo.drill import Budget, Drill, Script


def make_script(x):
    new = [np.full(1, 2.0), np.random.default_rng(0)]
    return Script([("forward", x), ("forward", -x)], new=new)


def long_vector(n):
    """A vector of n elements."""
    return make_script(np.linspace(-1, 2, n))


class TestGate(Drill):
    edges = {"smooth": make_script(np.array([1.0, -3.0])), "at 0": make_script(np.arange(2.0))}
    differentiable = ["x"]
    space = Budget(on=[long_vector], sizes=(32, 512))

    def check(self, results, script):
        for result, (_, x) in zip(results, script.steps):
            noise = result - 2 * np.maximum(x, 0) * x.sum()
            assert ((noise > 0) & (noise < 1)).all()
'''
ANSWER = """
import torch

class Gate(torch.nn.Module):
    def __init__(self, gain, rng):
        super().__init__()
        self.gain, self.rng = torch.nn.Parameter(gain), rng
        self.optimizer = torch.optim.SGD(self.parameters())

    def forward(self, x):
        return self.gain * {} + torch.rand(len(x), generator=self.rng)
"""
FORWARD_LINE = 11


@pytest.mark.parametrize(
    "expression, expected_kinds",
    [
        ("x.clamp(min=0) * x.sum()", []),
        ("x.relu() * x.sum().item()", ["answer"]),
        ("(x.relu()[:, None] * x).sum(1)", ["space"]),
    ],
)
def test_class_is_graded(tmp_path, expression, expected_kinds):
    files = {
        "katas.toml": MANIFEST,
        "solutions/noisy_gate.py": SOLUTION,
        "tests/drills/test_noisy_gate.py": DRILL,
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    kata = catalog.Catalog([tmp_path]).find_kata("noisy_gate")
    [(_, verdict)] = grade_all([(kata, Source(tmp_path / "answer.py", ANSWER.format(expression)))])
    assert [(failure.kind, failure.line) for failure in verdict.failures] == [
        (kind, FORWARD_LINE) for kind in expected_kinds
    ], [failure.message for failure in verdict.failures]
