"""The entry point. Every worker imports this module again, so it imports nothing eagerly."""

import sys

if sys.version_info < (3, 15):  # noqa: UP036
    sys.exit(f"Install Python 3.15 or newer: this is Python {sys.version.split()[0]}.")

# An older Python could not parse the `lazy` keyword, and so would not reach the check above.
__lazy_modules__ = ["dojo.cli", "dojo.workers.forkserver"]

from dojo.cli import run_cli
from dojo.workers.forkserver import warm_up

_WORKER_COMMANDS = {"test", "why", "run", "measure", "compare", "peek", "practice", "watch", "mock"}
_WORKER_COMMANDS |= {"check-tests", "debug", "import", "new"}


def main() -> None:
    if _WORKER_COMMANDS.intersection(sys.argv[1:2]):
        warm_up()  # the forkserver loads pytest while this process loads the command
    run_cli()


if __name__ == "__main__":
    if not sys.flags.safe_path:  # a learner's random.py in the current directory shadows nothing
        sys.path.append(sys.path.pop(0))
    main()
