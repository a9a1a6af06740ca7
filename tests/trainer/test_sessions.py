"""Watch, practice and mock with the real grader, in a terminal of 80×24 and through pipes."""

import os
import signal

import psutil
import pytest

from dojo.content import catalog, stubs

from .learner import read_reference, wait_until

REFERENCE = read_reference("max_subarray")
OWN_ANSWER = REFERENCE.replace("nums", "values")  # a copy of the reference would be untimed
WRONG = "def max_subarray(nums):\n    return max(nums)\n"
HANGING = "def max_subarray(nums):\n    import time\n    time.sleep(999)\n"


def test_practice_runs_from_stub_to_debrief(learner):
    learner.write("max_subarray", "old = 'work'")
    terminal = learner.open("practice", "max_subarray")
    terminal.wait_for_text("q quit", "katas/max_subarray.py", "kata restore max_subarray 1")
    assert learner.read("max_subarray") == stubs.build_stub(catalog.find_kata("max_subarray"))

    learner.write("max_subarray", WRONG)
    terminal.wait_for_text("wrong answer")
    wait_until(lambda: "answer" in learner.get_events("max_subarray"))
    terminal.press("h")
    terminal.wait_for_text("Hint 1 of 3")
    learner.write("max_subarray", OWN_ANSWER)
    terminal.wait_for_text("What is its time complexity?")
    assert b"time O(n)" not in terminal.raw
    terminal.press("O(n)\n")
    assert terminal.wait_for_exit() == 0
    for fragment in ("Yes", "time O(n)", "under the par", "1 hint", "1.0× the", "next review", "•"):
        assert fragment in terminal.scrollback

    [record] = learner.get_records()
    assert (record.outcome, record.hints, record.rating) == ("solved", 1, 2)
    assert learner.get_listing("max_subarray")["best_seconds"] == record.seconds
    assert "solved in" in learner.run("history", "max_subarray").stdout
    stats = learner.run("stats").stdout
    assert "max_subarray" in stats and "wrong answers" in stats and "with a hint" in stats
    assert learner.leaves_no_process()


@pytest.mark.parametrize("interrupt", ["\x03", signal.SIGHUP, signal.SIGKILL])
def test_an_attempt_resumes_with_its_code_and_clock(learner, interrupt):
    terminal = learner.open("practice", "max_subarray")
    terminal.wait_for_text("q quit")
    learner.write("max_subarray", "half(")
    terminal.wait_for_text("syntax error")
    wait_until(lambda: learner.get_records()[0].seconds >= 1)
    terminal.press(interrupt) if isinstance(interrupt, str) else terminal.process.kill(interrupt)
    terminal.wait_for_exit()
    assert learner.leaves_no_process() and b"Traceback" not in terminal.raw
    assert interrupt == signal.SIGKILL or "Stopped at 0:" in terminal.scrollback

    seconds = learner.get_records()[0].seconds
    assert f"Resuming at 0:{int(seconds):02}" in learner.run("practice", stdin="q").stdout
    assert learner.read("max_subarray") == "half("


def test_keys_work_after_ctrl_z(learner):
    terminal = learner.open("practice", "max_subarray")
    terminal.wait_for_text("q quit")
    terminal.press("\x1a")
    trainer = psutil.Process(terminal.process.pid)
    wait_until(lambda: terminal.wait(0.02) or trainer.status() == psutil.STATUS_STOPPED)
    terminal.clear_screen()
    os.killpg(trainer.pid, signal.SIGCONT)  # as `fg` does
    terminal.wait_for_text("q quit")
    terminal.press("h")
    terminal.wait_for_text("Hint 1 of 3")


def test_second_terminal_cannot_overwrite_the_file_but_its_peek_is_recorded(learner):
    first = learner.open_pipe("practice", "max_subarray")
    first.wait_for_text("q quit")
    learner.write("max_subarray", WRONG)
    for command in (["practice"], ["reset", "max_subarray"]):
        result = learner.run(*command)
        assert result.returncode == 1 and "another terminal" in result.stderr
    assert learner.read("max_subarray") == WRONG
    learner.run("peek", "max_subarray", "--yes")
    learner.write("max_subarray", REFERENCE)
    first.wait_for_text("after a peek")
    assert learner.get_records()[0].rating == 1
    assert learner.get_listing("max_subarray")["best_seconds"] is None


@pytest.mark.parametrize("options", [[], ["--poll"]])
def test_piped_watch_detects_saves_by_rename_and_during_grading(learner, options):
    learner.write("max_subarray", HANGING)
    watch = learner.open_pipe("watch", *options)
    watch.process.sendeof()
    watch.wait_for_text("q quit")
    file = learner.get_path("max_subarray")
    file.with_suffix(".swp").write_text(WRONG)
    file.with_suffix(".swp").replace(file)
    watch.wait_for_text("wrong answer")
    learner.write("max_depth", read_reference("max_depth"))
    watch.wait_for_text("max_depth   solved")
    watch.process.kill(signal.SIGINT)
    assert watch.wait_for_exit() == 130 and b"\x1b" not in watch.raw
    assert learner.read("max_subarray") == WRONG and not learner.get_records()
    assert learner.leaves_no_process()


def test_why_names_the_line_counts_as_one_hint_and_shows_the_edit_when_asked(learner):
    session = learner.open_pipe("practice", "max_subarray")
    session.wait_for_text("q quit")
    learner.write("max_subarray", REFERENCE.replace("range(1, ", "range(2, "))
    session.wait_for_text("wrong answer")
    session.press("w")
    assert "range(1, " not in session.wait_for_text("dry run", "Pressing w again shows it")
    session.press("wq")
    assert session.wait_for_exit() == 0 and "+ " in session.text.partition("shows it")[2]
    assert learner.get_records()[0].hints == 1 and learner.leaves_no_process()


def test_a_save_during_a_pause_is_graded_when_the_clock_runs_again(learner):
    session = learner.open_pipe("practice", "max_subarray")
    session.press("p")
    session.wait_for_text("paused")
    learner.write("max_subarray", "half(")
    session.wait(0.4)
    assert "syntax error" not in session.text
    session.press("p")
    session.wait_for_text("syntax error")


def test_a_mock_runs_only_examples_until_submitted_and_ends_in_a_scorecard(learner):
    session = learner.open_pipe("mock")
    session.wait_for_text("q quit")
    first, *others = katas = [catalog.find_kata(record.kata) for record in learner.get_records()]
    assert set(katas) <= set(catalog.select_katas(["coding"]))
    learner.write(first.name, read_reference(first.name))
    session.wait_for_text("The examples pass")
    session.press("sy\n")
    session.wait_for_text("   solved")
    session.press("q")
    assert session.wait_for_exit() == 0

    scorecard = learner.run("mock", stdin="gy\n" * len(others)).stdout.partition("Scorecard")[2]
    assert f"✓ {first.name}   solved" in scorecard and f"1 of {len(katas)} solved" in scorecard


def test_practice_by_topic_selects_another_kata_after_giving_up(learner):
    assert "tomorrow" in learner.run("practice", "graphs", stdin="gy\n").stdout
    learner.run("practice", "graphs", stdin="q")
    first, second = (catalog.find_kata(record.kata) for record in learner.get_records())
    assert first != second and first.topic == second.topic == "graphs"


@pytest.mark.parametrize("command", ["practice", "mock"])
def test_minutes_must_be_a_number(learner, command):
    result = learner.run(command, "--minutes", "nan")
    assert result.returncode == 2 and "--minutes" in result.stderr


def test_hints_are_shown_in_order_and_restart_after_reset(learner):
    outputs = [learner.run("hint", "dijkstra").stdout for _ in range(4)]
    assert [text[:11] for text in outputs[:3]] == [f"Hint {n} of 3" for n in (1, 2, 3)]
    assert outputs[3].count("Hint") == 3 and "no more" in outputs[3]
    learner.run("reset", "dijkstra")
    assert learner.run("hint", "dijkstra").stdout == outputs[0]


def test_peek_requires_confirmation_unless_the_kata_is_solved(learner):
    declined = learner.run("peek", "max_subarray", stdin="n\n")
    assert "hint max_subarray" in declined.stdout and "ending_here" not in declined.stdout
    assert "ending_here" in learner.run("peek", "max_subarray", stdin="y\n").stdout
    learner.write("max_depth", read_reference("max_depth"))
    assert learner.run("peek", "max_depth").returncode == 0
    assert "1 peek" in learner.run("stats").stdout
