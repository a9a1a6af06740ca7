"""Measure latencies in units of P, the wall time of a cold pytest run of one empty test.

P drifts, so it is measured again every few timings.
"""

import os
import platform
import random
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from statistics import median

import click
import pexpect
import psutil

from dojo.checks.input_cache import get_cache_directory
from dojo.content import catalog
from dojo.content.catalog import Kata
from dojo.content.pytorch import is_torch_installed
from dojo.execution.source import Source
from dojo.progress.journal import Journal, Record
from dojo.workers.pool import grade_all
from dojo.workspace.files import Workspace
from tools.attempts import LabeledAttempt, load_attempts

KATA = str(Path(sys.executable).with_name("kata"))
Timing = tuple[str, Callable[[], float]]  # a name, and a function that returns seconds
_TIMINGS_PER_BASELINE = 8
_COLD_TARGET = 1.5
_SAVE_TARGETS = {"practical": 1, "concurrency": 3, "ml": 1}

_SAMPLE_MODULE = """\
def fast(nums: list[int]) -> int:
    return len(set(nums))

def slow(nums: list[int]) -> int:
    return sum(x not in nums[1:i] for i, x in enumerate(nums))
"""


def time_command(*command: str, cwd: Path, **variables: str) -> float:
    started = time.perf_counter()
    result = subprocess.run(
        command, cwd=cwd, env=os.environ | variables, capture_output=True, stdin=subprocess.DEVNULL
    )
    if result.returncode not in (0, 1) or b"Traceback" in result.stderr:
        raise click.ClickException(f"{command} failed: {result.stderr.decode()}")
    return time.perf_counter() - started


def _get_timing_group(kata: Kata) -> str:
    return kata.topic if kata.topic == "concurrency" else kata.track or "notes"


def _format_target(ratio: float, target: float) -> str:
    if not target:
        return ""
    return f", target {target:g} MISSED" if ratio > target else f", target {target:g}"


class WatchTerminal:
    """`kata watch` in a terminal."""

    def __init__(self, workspace: Workspace, kata: Kata) -> None:
        workspace.reset_file(kata)
        self.file = workspace.get_path(kata)
        started = time.perf_counter()
        self.terminal = pexpect.spawn(
            KATA,
            ["watch", kata.name],
            cwd=workspace.root,
            env=os.environ | {"TERM": "xterm"},
            dimensions=(60, 100),
        )
        self.terminal.expect_exact("to do")
        self.startup_seconds = time.perf_counter() - started

    def time_save(self, text: str, expected_text: str, pause: float = 0.8) -> float:
        """Seconds from the save until `expected_text` is on screen."""
        self.file.write_text("(", encoding="utf-8")  # so that the last verdict leaves the screen
        self.terminal.expect_exact("syntax error")
        self.terminal.expect([pexpect.TIMEOUT], timeout=pause)
        started = time.perf_counter()
        self.file.write_text(text, encoding="utf-8")
        self.terminal.expect_exact(expected_text.encode())
        return time.perf_counter() - started

    def close(self) -> None:
        self.terminal.send("q")
        self.terminal.expect(pexpect.EOF)
        self.terminal.close()


class Benchmark:
    def __init__(self, directory: Path, katas: list[Kata], sample_size: int) -> None:
        self.directory = directory
        self.katas = katas
        self.sample_size = sample_size
        self.workspace = Workspace(directory / "workspace")
        self.workspace.create_files()
        (directory / "empty").mkdir()
        (directory / "empty" / "test_empty.py").write_text("def test_empty():\n    pass\n")

    def fill_input_cache(self) -> None:
        """Grade each reference, so that no timing includes the generation of inputs."""
        list(grade_all((kata, Source.from_reference(kata)) for kata in self.katas))

    def measure_baseline(self) -> float:
        pytest = (sys.executable, "-m", "pytest")
        return time_command(
            *pytest, cwd=self.directory / "empty", PYTEST_DISABLE_PLUGIN_AUTOLOAD="1"
        )

    def print_row(
        self, title: str, timings: Iterable[Timing], median_target: float = 0, max_target: float = 0
    ) -> None:
        """Print the median and the slowest, against their targets in P."""
        elapsed, ratios, baselines = {}, {}, [self.measure_baseline(), self.measure_baseline()]
        for count, (name, run) in enumerate(timings):
            if count % _TIMINGS_PER_BASELINE == 0:
                baselines.append(self.measure_baseline())
            elapsed[name] = run()
            ratios[name] = elapsed[name] / median(baselines[-3:])
        if not ratios:
            return
        ranked = sorted(ratios, key=ratios.__getitem__, reverse=True)
        median_ratio = median(ratios.values())
        over_target = [name for name in ranked if max_target and ratios[name] > max_target]
        click.echo(f"{title} ({len(ratios)} timed, P = {median(baselines):.3f} s)")
        target = _format_target(median_ratio, median_target)
        click.echo(f"    median  {median(elapsed.values()):6.3f} s {median_ratio:5.2f} P{target}")
        for name in over_target or ranked[: 1 if len(ranked) > 6 else None]:
            target = _format_target(ratios[name], max_target)
            click.echo(f"            {elapsed[name]:6.3f} s {ratios[name]:5.2f} P{target}  {name}")

    def run_kata(self, *arguments: str, repeats: int = 1) -> float:
        return median(
            time_command(KATA, *arguments, cwd=self.workspace.root) for _ in range(repeats)
        )

    def sample_attempts(self, kata: Kata, *kinds: str, torch: bool = False) -> list[LabeledAttempt]:
        found = [s for s in load_attempts(kata) if s.expected in kinds and s.imports_torch == torch]
        found = [each for each in found if each.kata == kata]
        return random.Random(kata.name).sample(found, min(self.sample_size, len(found)))

    def generate_cold_runs(self, command: str, *kinds: str, step: int = 1) -> Iterator[Timing]:
        for kata in self.katas[::step]:
            for sample in self.sample_attempts(kata, *kinds):
                self.workspace.get_path(kata).write_text(
                    f"{sample.text}\n# {time.time()}\n", "utf-8"
                )
                yield f"{kata.name}/{sample.name}", partial(self.run_kata, command, kata.name)

    def generate_saves(
        self, katas: list[Kata], expected_text: str, *kinds: str, torch: bool = False
    ) -> Iterator[Timing]:
        for kata in katas:
            with closing(WatchTerminal(Workspace(self.workspace.root, torch), kata)) as watcher:
                for sample in self.sample_attempts(kata, *kinds, torch=torch):
                    yield (
                        f"{kata.name}/{sample.name}",
                        partial(watcher.time_save, sample.text, expected_text),
                    )

    def build_timings(self, *commands: tuple[str, ...]) -> list[Timing]:
        return [(" ".join(c), partial(self.run_kata, *c, repeats=5)) for c in commands]

    def time_watch(self) -> None:
        for group in dict.fromkeys(map(_get_timing_group, self.katas)):
            katas = [kata for kata in self.katas if _get_timing_group(kata) == group]
            self.print_row(
                f"save to the verdict on a right attempt: {group}",
                self.generate_saves(katas, "solved", "right", "remark"),
                median_target=_SAVE_TARGETS.get(group, 0.5),
                max_target=4,
            )
        if is_torch_installed():
            katas = [kata for kata in self.katas if kata.accepts_torch]
            self.print_row(
                "save to the verdict on a right attempt: PyTorch",
                self.generate_saves(katas, "solved", "right", "remark", torch=True),
                median_target=2,
            )
        self.print_row(
            "save to a wrong answer on screen",
            self.generate_saves([k for k in self.katas[::6] if not k.levels], "· budget", "answer"),
        )

    def time_right(self) -> None:
        self.print_row(
            "cold: a right attempt",
            self.generate_cold_runs("test", "right", "remark"),
            _COLD_TARGET,
        )

    def time_uncached(self) -> None:
        def generate_first_runs() -> Iterator[Timing]:
            for name, run in self.generate_cold_runs("test", "right", "remark", step=6):
                for path in get_cache_directory().glob(f"{name.partition('/')[0]}.*"):
                    path.unlink()
                yield name, run

        self.print_row("cold: a right attempt, with an empty input cache", generate_first_runs())

    def time_wrong(self) -> None:
        self.print_row(
            "cold: a wrong answer, with its smallest input",
            self.generate_cold_runs("test", "answer"),
            _COLD_TARGET,
        )

    def time_slow(self) -> None:
        self.print_row(
            "cold: too slow, or an infinite loop",
            self.generate_cold_runs("test", "time"),
            max_target=8,
        )

    def time_why(self) -> None:
        self.print_row("why", self.generate_cold_runs("why", "answer", step=6))

    def time_import(self) -> None:
        directory = self.directory / "answers"
        for kata in (kata for kata in self.katas if kata.leetcode):
            for sample in self.sample_attempts(kata, "right") + self.sample_attempts(
                kata, "answer"
            ):
                (directory / str(kata.slug)).mkdir(parents=True, exist_ok=True)
                (directory / str(kata.slug) / f"{sample.name}.py").write_text(sample.text, "utf-8")
        file_count = len(list(directory.rglob("*.py")))

        def time_one_file(cache_name: str | None = None) -> float:
            workspace = Workspace(Path(tempfile.mkdtemp(dir=self.directory)))
            workspace.ensure_state_directory()
            variables = {"XDG_CACHE_HOME": str(self.directory / cache_name)} if cache_name else {}
            command = KATA, "import", str(directory)
            return time_command(*command, cwd=workspace.root, **variables) / file_count

        timings: list[Timing] = [
            ("inputs cached", time_one_file),
            ("empty input cache", partial(time_one_file, "cache")),
        ]
        self.print_row(f"import, per file of {file_count}", timings if file_count else [], 1)

    def time_tools(self) -> None:
        (self.workspace.root / "own.py").write_text(_SAMPLE_MODULE, encoding="utf-8")
        kata = catalog.find_kata("two_sum")
        shutil.copy(kata.solution_path, self.workspace.get_path(kata))
        timings = self.build_timings(
            ("run", "two_sum", "two_sum([1, 2, 4], 6)"),
            ("measure", "own.py::fast"),
            ("measure", "own.py::slow"),
            ("compare", "own.py::fast", "own.py::slow"),
        )
        self.print_row(
            "tools", [*timings, ("the live screen's start", partial(self._measure_startup, kata))]
        )

    def _measure_startup(self, kata: Kata) -> float:
        with closing(WatchTerminal(self.workspace, kata)) as watcher:
            return watcher.startup_seconds

    def time_commands(self) -> None:
        katas = list(catalog.get_katas().values())
        for kata in katas:
            shutil.copy(kata.solution_path, self.workspace.get_path(kata))
        rng = random.Random(0)
        with Journal.open(self.workspace) as journal, journal.transaction():
            for timestamp in range(int(time.time()) - 5000 * 900, int(time.time()), 900):
                name = rng.choice(katas).name
                record = Record(None, name, timestamp, 900, None, rng.uniform(60, 1200), "solved")
                record.finished, record.rating, record.due = timestamp, 3, timestamp + 86_400
                journal.save_record(record)
                for event in ("fresh", "answer", "solved"):
                    journal.add_event(name, event)
        self.run_kata("plan", "--date", f"{date.today() + timedelta(weeks=3)}")
        name = self.katas[0].name
        small = self.build_timings(
            *[("list",), ("list", "coding"), ("plan",), ("quiz",), ("stats",), ("--help",)],
            *[(command, name) for command in ("show", "notes", "hint", "skip", "history", "reset")],
        )
        self.print_row("small commands, with 5,000 attempts in the journal", small, max_target=1)

    def time_memory(self) -> None:
        peak, done = 0, threading.Event()

        def sample_rss() -> None:
            nonlocal peak
            while not done.wait(0.01):
                with suppress(psutil.Error):
                    children = psutil.Process().children(recursive=True)
                    peak = max(peak, 0, *(child.memory_info().rss for child in children))

        sampler = threading.Thread(target=sample_rss)
        sampler.start()
        right = [
            (k, s.source) for k in self.katas for s in self.sample_attempts(k, "right", "remark")
        ]
        graded = len(list(grade_all(right)))
        done.set()
        sampler.join()
        click.echo(
            f"largest process over {graded} right attempts: {peak / 2**20:.0f} MB, target 300"
        )

    def time_setup(self) -> None:
        clone = self.directory / "clone"
        subprocess.run(["git", "clone", "-q", catalog.get_content_root(), clone], check=True)
        elapsed = time_command("make", "test", cwd=clone)
        if not (clone / ".venv" / "bin" / "kata").exists():
            raise click.ClickException("the fresh clone could not set itself up")
        click.echo(f"first make test on a fresh clone: {elapsed:.1f} s")


PARTS = [name.removeprefix("time_") for name in vars(Benchmark) if name.startswith("time_")]


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
@click.option("--only", type=click.Choice(PARTS), multiple=True, help="Run only this part.")
@click.option("--each", default=1, show_default=True, help="Attempts of a kind for each kata.")
@click.option("--sample", type=click.IntRange(1), help="Time only this many katas, evenly spaced.")
def main(names: tuple[str, ...], only: tuple[str, ...], each: int, sample: int | None) -> None:
    katas = catalog.select_katas(names or catalog.get_katas())
    if sample and sample < len(katas):
        katas = [katas[index * len(katas) // sample] for index in range(sample)]
    with tempfile.TemporaryDirectory() as directory:
        bench = Benchmark(Path(directory), katas, each)
        bench.fill_input_cache()
        click.echo(f"Python {platform.python_version()}, {os.cpu_count()} cores")
        for part in only or PARTS:
            getattr(bench, f"time_{part}")()


if __name__ == "__main__":
    main()
