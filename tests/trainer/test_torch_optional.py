"""What PyTorch support does without PyTorch. tests/pytorch has the rest."""

import ast
import re

import numpy as np
import pytest

from dojo.content import catalog, stubs
from dojo.execution.attempt import Attempt
from dojo.execution.restrictions import is_restricted
from dojo.execution.source import Source, check_restrictions
from dojo.grading.diagnosis import diagnose_error
from dojo.values.calls import Call

from .learner import read_reference

SOFTMAX = catalog.find_kata("softmax")
TORCH_KATAS = [kata for kata in catalog.get_katas().values() if kata.accepts_torch]


def build_source(expression, header="import torch"):
    text = f"{header}\n\ndef softmax(x, axis=-1):\n    return {expression}\n"
    text += "cross_entropy = cross_entropy_gradient = softmax\n"
    return Source(SOFTMAX.solution_path, text)


@pytest.fixture
def learner_without_torch(learner, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys\nsys.modules['torch'] = None\n")
    learner.environment["PYTHONPATH"] = str(tmp_path)
    learner.write("softmax", "import torch\n" + build_source("x.exp()").text)
    return learner


@pytest.mark.parametrize(
    "header, expression",
    [
        ("import torch", "torch.softmax(x, axis)"),
        ("import torch", "x.exp().log().softmax(axis)"),
        ("import torch", "torch.special.log_softmax(x, axis).exp()"),
        ("import torch", "torch.Tensor.softmax(x, axis)"),
        ("import torch as T", "T.nn.Softmax(axis)(x)"),
        ("import torch.nn.functional as F", "F.softmax(x, axis)"),
        ("from torch import nn", "nn.CrossEntropyLoss()"),
        ("from torch import nn", "nn.NLLLoss()"),
        ("from torch.nn.functional import softmax as f", "f(x, axis)"),
        ("from torch.func import grad", "grad(sum)(x)"),
        ("import torch", "x.sum().backward()"),
    ],
)
def test_every_spelling_of_a_built_in_is_off_limits(header, expression):
    [failure] = check_restrictions(SOFTMAX, build_source(expression, header)).failures
    assert (failure.kind, failure.line) == ("shortcut", 4)


def test_own_names_and_own_tests_are_not_off_limits():
    header = "import torch\nclass Layer:\n    def backward(self): ...\n"
    header += "def test():\n    assert torch.softmax(torch.ones(1), 0) == 1\n"
    assert check_restrictions(SOFTMAX, build_source("Layer().backward()", header)) is None


@pytest.mark.parametrize(
    "name, expected",
    [
        ("torch.nn.RNN", True),
        ("torch.nn.modules.rnn.LSTMCell", True),
        ("torch.nn.utils.rnn.pad_sequence", False),
    ],
)
def test_a_ban_on_rnn_allows_the_padding_utilities(name, expected):
    assert is_restricted(catalog.find_kata("lstm"), name) is expected


def test_torch_is_refused_outside_deep_learning():
    kata = catalog.find_kata("two_sum")
    source = Source(kata.solution_path, "import torch\ndef two_sum(a, b): return torch.ones(2)")
    assert check_restrictions(kata, source).failures[0].headline == "`torch` is off limits"


@pytest.mark.parametrize(
    "header, expression, expected",
    [
        ("import torch", "x.exp()", True),
        ("from torch import Tensor", "x.exp()", True),
        ("import numpy as np\nimport torch", "x / np.sqrt(2)", True),
        ("import numpy as np  # not torch", "np.exp(x)", False),
        ("import numpy as np\nif __name__ == '__main__':\n    import torch", "np.exp(x)", False),
        ("import numpy as np, torch\ndef test(): torch.ones(1)", "np.exp(x)", False),
    ],
)
def test_an_import_selects_the_library(header, expression, expected):
    assert build_source(expression, header).uses_torch(SOFTMAX) is expected


@pytest.mark.parametrize("kata", TORCH_KATAS, ids=lambda kata: kata.name)
def test_torch_stub_has_the_same_members_and_no_numpy(kata):
    for level in kata.list_levels():
        source = Source(kata.solution_path, stubs.build_stub(level, uses_torch=True))
        assert source.uses_torch(level)
        assert Attempt(level, source).binding.unimplemented == stubs.list_required_members(level)
        assert not re.findall(r"\b(?:np|numpy|Array)\b.*", source.text)
        assert all(f"`{name}`" in ast.get_docstring(source.tree) for name in kata.torch_off_limits)


def test_reset_writes_a_torch_stub_that_an_update_keeps(learner):
    assert learner.run("reset", "softmax", "--torch").returncode == 0
    learner.workspace.refresh_templates()
    assert "labels: Tensor) -> Tensor:" in learner.read("softmax")
    assert "torch.tensor(" in learner.run("show", "softmax").stdout
    assert not learner.workspace.has_edits(SOFTMAX)
    assert learner.run("reset", "two_sum", "--torch").returncode == 2


def test_without_torch_an_answer_gets_one_line_and_no_verdict(learner_without_torch):
    learner = learner_without_torch
    for command in [("test",), ("test", "--pdb"), ("why",), ("run", "softmax([1.0])")]:
        result = learner.run(command[0], "softmax", *command[1:])
        [line] = (result.stdout + result.stderr).splitlines()
        assert line.startswith("softmax.py needs PyTorch. Install it: ") and line.endswith(" torch")
        assert result.returncode == 3
    assert learner.run("practice", "softmax", "--torch").returncode == 3
    assert learner.get_events("softmax") == learner.get_records() == []
    assert not (learner.workspace.state_directory / "verdicts").exists()


def test_without_torch_the_other_katas_are_graded(learner_without_torch):
    learner_without_torch.write("two_sum", read_reference("two_sum"))
    verdicts = learner_without_torch.get_verdicts("softmax", "two_sum")
    assert {name: each["verdict"] for name, each in verdicts.items()} == {"two_sum": "solved"}


def test_without_torch_the_other_files_are_imported(learner_without_torch):
    learner = learner_without_torch
    (directory := learner.root / "old").mkdir()
    (directory / "softmax.py").write_text(learner.read("softmax"))
    (directory / "two_sum.py").write_text(read_reference("two_sum"))
    output = learner.run("import", directory).stdout
    assert "softmax.py: it needs PyTorch" in output and "1 solved, 0 failing" in output


def test_without_torch_a_session_continues(learner_without_torch):
    terminal = learner_without_torch.open("watch", "softmax")
    terminal.wait_for_text("needs PyTorch")
    learner_without_torch.write("softmax", read_reference("softmax"))
    terminal.wait_for_text("solved")


@pytest.mark.parametrize(
    "expression, numpy_form",
    [
        ("x.sum(dim=-1)", "axis="),
        ("np.max(x, axis=-1, keepdim=True)", "keepdims="),
        ("x.size(-1)", "x.shape[-1]"),
        ("x[None].transpose(-2, -1)", "x.swapaxes(-2, -1)"),
        ("x.unsqueeze(0)", "np.expand_dims(x, 0)"),
        ("x.view(1, -1)", "x.reshape(1, -1)"),
        ("x.masked_fill(x > 0, -1)", "np.where(x > 0, -1, x)"),
        ("x.exp()", "np.exp(x)"),
        ("np.zeros(2, 3)", "np.zeros((2, 3))"),
        ("x.sum(5)", None),
    ],
)
def test_a_torch_habit_gets_its_numpy_form(expression, numpy_form):
    attempt = Attempt(SOFTMAX, build_source(expression, "import numpy as np"))
    executor = attempt.runner.create_executor(attempt.code)
    run = attempt.runner.run(executor, (Call("softmax", np.ones((2, 3))),), attempt.limits)
    notes = diagnose_error(attempt, run.error, run).notes
    forms = [note.partition("In NumPy, write ")[2] for note in notes if "PyTorch" in note]
    assert forms == ([f"`{numpy_form}`."] if numpy_form else [])
