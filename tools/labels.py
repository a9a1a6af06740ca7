"""Profile the solutions in tests/labelled, and report how many agree with their labels."""

import argparse
import re
import statistics
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from dojo.errors import UsageError
from dojo.execution.source import Source
from dojo.workers import pool
from dojo.workers.protocol import JobAborted, ProfileFileJob

LABELS_DIRECTORY = Path(__file__).parent.parent / "tests" / "labelled"


@dataclass(frozen=True)
class LabeledSolution:
    group: str  # the stem of its file, such as "quadratic"
    name: str
    time: str
    space: str
    text: str

    def measure_classes(self) -> tuple[str | None, str | None]:
        source = Source(Path(f"{self.name}.py"), self.text)
        try:
            profiles, _ = pool.run_job(ProfileFileJob(source))
        except JobAborted, UsageError:
            return None, None
        if not profiles:
            return None, None
        profile = profiles[0]
        time, space = (each.json_name if each else None for each in (profile.time, profile.space))
        return time, space


def load_solutions() -> list[LabeledSolution]:
    """Each starts with a line such as `## two_sum: n^2, 1`, which gives its time and space."""
    return [
        LabeledSolution(path.stem, *parts)
        for path in sorted(LABELS_DIRECTORY.glob("*.txt"))
        for parts in re.findall(
            r"^## (\w+): (.+?), (.+?)\n((?:(?!## ).*\n)+)", path.read_text("utf-8"), re.MULTILINE
        )
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="groups or solutions; by default, all")
    names = set(parser.parse_args().names)
    selected = [each for each in load_solutions() if not names or names & {each.group, each.name}]
    if not selected:
        parser.error("no group or solution has such a name")
    time_matches = space_matches = 0
    seconds = []
    for each in selected:
        start = time.perf_counter()
        measured = each.measure_classes()
        seconds.append(time.perf_counter() - start)
        time_matches += measured[0] == each.time
        space_matches += measured[1] == each.space
        if measured != (each.time, each.space):
            print(
                f"{each.name}: labeled {each.time}, {each.space}; measured", *measured, flush=True
            )
    total = len(selected)
    print(f"time {time_matches} of {total} ({time_matches / total:.0%}), ", end="")
    print(f"space {space_matches} of {total} ({space_matches / total:.0%})")
    print(f"median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s")
    return 0


if __name__ == "__main__":
    sys.exit(main())
