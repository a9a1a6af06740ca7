"""The commands on a PyTorch answer."""

import doctest
import json
import subprocess
import sys

import pytest
import torch

from dojo.content import catalog, stubs
from dojo.content.attempts import find_torch_reference, load_sample_attempts

TORCH_KATAS = [kata for kata in catalog.get_katas().values() if kata.accepts_torch]


def read_attempt(kata_name, name):
    attempts = load_sample_attempts(catalog.find_kata(kata_name))
    return next(attempt.text for attempt in attempts if attempt.name == name)


@pytest.fixture(autouse=True)
def restore_default_dtype():
    yield
    torch.set_default_dtype(torch.float32)


@pytest.mark.parametrize("kata", TORCH_KATAS, ids=lambda kata: kata.name)
def test_the_examples_of_a_torch_stub_run(kata):
    stub = stubs.build_stub(kata, uses_torch=True)
    exec(stub + find_torch_reference(kata), names := {"__name__": "answer"})
    examples = doctest.DocTestParser().get_examples(stub.replace('"""', ""))
    assert examples
    for example in examples:
        if not example.exc_msg:
            exec(example.source, names)


def test_a_reported_call_can_be_pasted(learner):
    learner.write(
        "decoding", text := read_attempt("decoding", "torch_beam_wider_than_the_candidates")
    )
    [failure] = learner.get_verdicts("decoding")["decoding"]["failures"]
    with pytest.raises(RuntimeError, match="out of range"):
        exec("\n".join([text, *failure["call"]]), {})


def test_why_run_and_pdb_show_tensors_with_their_shapes(learner):
    learner.write("layer_norm", read_attempt("layer_norm", "torch_unbiased_variance"))
    report = learner.run("why", "layer_norm", "--edit").stdout
    assert "layer_norm(torch.tensor([[" in report and "np.array" not in report
    assert "mean = tensor([[" in report and "shape=(1, 1))" in report and "correction=0" in report
    call = "layer_norm(torch.ones(2, 3), torch.ones(3), [0.0, 0.0, 0.5])"
    output = learner.run("run", "layer_norm", call).stdout
    assert (
        "tensor([[0.0, 0.0, 0.5], [0.0, 0.0, 0.5]], shape=(2, 3))" in output and "right" in output
    )
    output = learner.run("test", "layer_norm", "--pdb", stdin="p gain\nq\n").stdout
    assert "], shape=(" in output.partition("(Pdb)")[2]


def test_practice_grades_saves(learner):
    terminal = learner.open("practice", "adam", "--torch")
    terminal.wait_for_text("Write your answer")
    assert "theta: Tensor" in learner.read("adam")
    learner.write("adam", read_attempt("adam", "torch_eps_under_the_root"))
    terminal.wait_for_text("wrong answer", "torch.tensor(")
    terminal.press("q")
    terminal.wait_for_exit()
    assert learner.leaves_no_process()


def test_own_tests_run_on_tensors_and_catch_torch_faults(learner):
    own_test = (
        "def test_argument_is_unchanged():\n"
        "    momentum_step(torch.ones(2), torch.ones(2), velocity := torch.ones(2), 0.1)\n"
        "    assert velocity.numel() == velocity.sum()\n"
    )
    learner.write("adam", read_attempt("adam", "torch") + own_test)
    report = json.loads(learner.run("check-tests", "adam", "--json").stdout)
    assert report["passes_reference"] and report["caught_count"] == 1


def test_an_infinite_loop_of_tensor_operations_meets_the_step_limit(learner):
    text = read_attempt("adam", "torch").replace(
        "    return theta - rate",
        "    while True:\n        theta = theta + 1\n    return theta - rate",
    )
    learner.write("adam", text)
    [failure] = learner.get_verdicts("adam")["adam"]["failures"]
    assert failure["cause"] == "nontermination" and not failure["by_the_clock"]


def test_no_other_command_or_worker_imports_torch():
    code = (
        "import sys, dojo.workers.preload, dojo.grading.debugger, dojo.grading.custom_call\n"
        "from dojo.cli import kata\n"
        "kata(['show', 'softmax'], standalone_mode=False)\n"
        "print('torch' in sys.modules, flush=True)"
    )
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.stdout.splitlines()[-1] == "False"
