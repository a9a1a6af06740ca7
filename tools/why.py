"""Run `kata why` on wrong attempts, and count how often it gives a line or a condition."""

import random
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median

import click

from dojo.content import catalog
from dojo.workers.pool import explain
from tools import attempts


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
@click.option(
    "--directory", type=Path, default=attempts.ATTEMPTS_DIRECTORY, help="A directory of attempts."
)
@click.option("--count", default=100, show_default=True, help="How many attempts to sample.")
def main(names: tuple[str, ...], directory: Path, count: int) -> None:
    katas = catalog.select_katas(names or catalog.get_katas())
    samples = (sample for kata in katas for sample in attempts.load_attempts(kata, directory))
    bugs = [each for each in samples if each.expected in ("answer", "error")]
    counts = Counter[str]()
    seconds = []
    with tempfile.TemporaryDirectory() as temporary_directory:
        for bug in random.Random(0).sample(bugs, min(count, len(bugs))):
            (path := Path(temporary_directory, "attempt.py")).write_text(bug.text, encoding="utf-8")
            start_time = time.perf_counter()
            explanation = explain(bug.kata, path)
            seconds.append(time.perf_counter() - start_time)
            label, repair = f"{bug.kata.name}/{bug.name}", explanation.repair
            condition = explanation.contrast.condition or ""
            is_informative = bool(condition) and not condition.startswith("Fails on nearly every")
            click.echo(
                f"{label}: {'a line' if repair else 'no line'}; {condition or 'no condition'}"
            )
            lines = {each.line for each in (repair, repair and repair.second) if each}
            if repair and bug.base_text and not lines <= bug.edited_lines:
                click.echo(f"{label}: another line: {repair.old} → {repair.new}")
                counts["a line other than the edited one"] += 1
            counts["a line"] += bool(repair)
            counts["a condition"] += is_informative
            counts["a line or a condition"] += bool(repair) or is_informative
            counts["a passing call"] += bool(explanation.contrast.passing_call)
    click.echo(f"{len(seconds)} bugs: " + "; ".join(f"{k} for {v}" for k, v in counts.items()))
    click.echo(f"median {median(seconds):.1f} s, slowest {max(seconds):.1f} s")


if __name__ == "__main__":
    main()
