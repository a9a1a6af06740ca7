"""Grade every attempt in tests/attempts, and compare each verdict with the expected one.

The classes that are printed for each reference and approach must be the known ones, or absent.
"""

import hashlib
import json
import time
from collections import Counter
from pathlib import Path
from typing import TextIO

import click

from dojo.content import catalog
from dojo.content.catalog import Kata
from dojo.views.terminal import print_lines
from dojo.views.verdicts import render_verdict
from dojo.workers.pool import grade_all
from tools import attempts
from tools.known_complexity import REFERENCE, compare_classes


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
@click.option(
    "--folder",
    "directory",
    type=Path,
    default=attempts.ATTEMPTS_DIRECTORY,
    help="Another directory of attempts.",
)
@click.option("--match", default="", help="Only the attempts whose name contains this.")
@click.option("--torch", "only_torch", is_flag=True, help="Only the attempts that import PyTorch.")
@click.option("--jobs", type=int, help="Parallel workers; the default is one per core.")
@click.option("--verbose", "-v", is_flag=True, help="Show every report.")
@click.option("--output", type=click.File("w"), help="Write each verdict here, as a JSON line.")
def main(
    names: tuple[str, ...],
    directory: Path,
    match: str,
    only_torch: bool,
    jobs: int | None,
    verbose: bool,
    output: TextIO | None,
) -> None:
    samples = {
        sample.source.path: sample
        for kata in catalog.select_katas(names or catalog.get_katas())
        for sample in _list_samples(kata, directory.resolve())
        if match in sample.name and (sample.imports_torch or not only_torch)
    }
    started = time.monotonic()
    mismatch_count, verdicts = 0, []
    class_counts: Counter[str] = Counter()
    # The references go first, so that two workers never generate the inputs of the same kata.
    ordered = sorted(samples.values(), key=lambda sample: sample.name != REFERENCE)
    for source, verdict in grade_all(((s.kata, s.source) for s in ordered), jobs):
        sample = samples[source.path]
        mismatch = sample.find_mismatch(verdict)
        for each in compare_classes(sample.kata, sample.name, verdict.measured):
            class_counts[each.status] += 1
            if each.status == "wrong":
                expected = " or ".join(each.expected) or "an entry in tests/complexity.toml"
                mismatch = mismatch or f"{each.label} is {each.printed}, expected {expected}"
        mismatch_count += mismatch is not None
        label = f"{verdict.name}/{source.path.name}"
        verdicts.append((label, [(failure.kind, failure.line) for failure in verdict.failures]))
        if output:
            print(json.dumps({"attempt": label} | verdict.to_json()), file=output, flush=True)
        if mismatch or verbose:
            print_lines(f"{label}: {f'MISJUDGED, {mismatch}' if mismatch else 'as expected'}")
            print_lines(render_verdict(verdict, Path(source.path.name)), "")

    right_count = sum(sample.is_correct for sample in samples.values())
    digest = hashlib.sha256(repr(sorted(verdicts)).encode()).hexdigest()[:12]
    seconds = time.monotonic() - started
    print_lines(
        f"{right_count} right and {len(samples) - right_count} wrong attempts in {seconds:.0f} s"
    )
    counts = (f"{class_counts[status]} {status}" for status in ("right", "absent", "wrong"))
    print_lines(f"complexity classes: {', '.join(counts)}")
    print_lines(f"digest of every verdict, kind and line: {digest}")
    print_lines(f"audit: {len(samples) - mismatch_count} passed, {mismatch_count} failed")
    raise SystemExit(1 if mismatch_count or not samples else 0)


def _list_samples(kata: Kata, directory: Path) -> list[attempts.LabeledAttempt]:
    samples = attempts.load_attempts(kata, directory)
    if directory != attempts.ATTEMPTS_DIRECTORY.resolve():
        return samples
    for level in kata.list_levels():
        name = REFERENCE if level == kata else f"{REFERENCE}_{level.level}"
        text = level.read_solution()
        samples.append(attempts.LabeledAttempt(level, name, "right", text))
    return samples


if __name__ == "__main__":
    main()
