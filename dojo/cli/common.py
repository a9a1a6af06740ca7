"""What the commands share: parameters, shell completion, JSON output and journal access."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from glob import escape, glob
from pathlib import Path
lazy import json

import click

from dojo.errors import DojoError, UsageError
lazy from dojo.content import cards, catalog, notes
lazy from dojo.content.catalog import Kata
lazy from dojo.execution.binding import find_started_level
lazy from dojo.execution.source import Source, read_file
lazy from dojo.progress.journal import Journal, JournalError
lazy from dojo.results import Failure
lazy from dojo.workspace.files import Workspace

type _Completer = Callable[[click.Context, click.Parameter, str], list[str]]


def build_completer(*kinds: str) -> _Completer:
    """Return a shell completion callback for the given kinds of name."""

    def complete_name(_context: click.Context, _param: click.Parameter, prefix: str) -> list[str]:
        sources: dict[str, Callable[[], Iterable[str]]] = {
            "katas": catalog.get_katas,
            "groups": catalog.get_groups,
            "cards": cards.list_card_only_topics,
            "notes": notes.get_topic_sections,
            "files": lambda: _list_locations(prefix),
        }
        return [name for kind in kinds for name in sources[kind]() if name.startswith(prefix)]

    return complete_name


def _list_locations(prefix: str) -> list[str]:
    """List Python files and directories, or after `FILE::` the functions in that file."""
    file, separator, _ = prefix.partition("::")
    if separator and Path(file).is_file():
        text = Path(file).read_text(encoding="utf-8", errors="replace")
        return [f"{file}::{name}" for name in re.findall(r"def (\w+)", text)]
    return [*glob(f"{escape(prefix)}*.py"), *glob(f"{escape(prefix)}*/")]


name_argument = click.argument("name", shell_complete=build_completer("katas"))
names_argument = click.argument(
    "names", nargs=-1, metavar="[NAME]...", shell_complete=build_completer("katas", "groups")
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
torch_option = click.option(
    "--torch", "uses_torch", is_flag=True, help="A PyTorch stub, for a deep learning kata."
)
file_option = click.option(
    "--file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Use this file as the named kata.",
)


def get_current_level(kata: Kata, source: Source | None = None) -> Kata:
    """Return the kata at the latest level that is revealed, or that `source` has started."""
    if not kata.levels:
        return kata
    workspace = Workspace.find_enclosing()
    revealed = workspace.get_current_level(kata).level if workspace else 1
    return kata.get_level(max(revealed, find_started_level(kata, source.tree) if source else 1))


def require_workspace(uses_torch: bool, names: Iterable[str]) -> Workspace:
    """Return the enclosing workspace, for a command with `--torch` and the arguments `names`."""
    for name in names if uses_torch else ():
        if not any(kata.accepts_torch for kata in catalog.select_katas([name])):
            raise UsageError(f"{name} has no PyTorch stub: --torch is for deep learning katas.")
    return Workspace(Workspace.require_enclosing().root, prefers_torch=uses_torch)


def print_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))


def try_journal[*Arguments, Result](
    workspace: Workspace | None,
    function: Callable[[Journal, *Arguments], Result],
    *arguments: *Arguments,
    create: bool = False,
) -> Result | None:
    """Call `function(journal, *arguments)`. Return None if there is no usable journal."""
    if workspace is None:
        return None
    try:
        with Journal.open(workspace, create=create) as journal:
            return function(journal, *arguments)
    except JournalError as error:
        _warn_once(str(error))
        return None


@cache
def _warn_once(message: str) -> None:
    click.echo(message, err=True)


def read_location(location: str) -> tuple[Source, str]:
    """Return the source and the function name, possibly empty, of `FILE::FUNCTION`."""
    file, _, function = location.partition("::")
    if not Path(file).is_file():
        raise UsageError(f"There is no file called {file}.")
    result = read_file(Path(file))
    if isinstance(result, Failure):
        prefix = f"{file}:{result.line}" if result.line else file
        raise DojoError(" ".join([f"{prefix}: {result.headline}.", *result.notes]))
    return result, function
