"""`kata import`."""

from pathlib import Path

import click

from dojo.cli.common import json_option, print_json
lazy from dojo.progress.journal import Journal
lazy from dojo.session import importing
lazy from dojo.views import importing as view
lazy from dojo.workspace.files import Workspace


@click.command("import")
@click.argument(
    "directory", metavar="DIR", type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@json_option
def import_(directory: Path, as_json: bool) -> None:
    """Grade a directory of your old answers.

    This runs their code. The solved ones count as known in the plan. Each Python file is matched
    to a kata by its LeetCode number, its LeetCode or NeetCode slug, or its method's name.
    Neither DIR nor katas/ is changed.
    """
    workspace = Workspace.require_enclosing()
    with Journal.open(workspace) as journal:
        view.print_warning(directory)
        files = importing.find_answers(workspace, directory)
        graded = importing.grade_answers(workspace, journal, files)
        view.show_progress(graded, total=sum(bool(file.kata) for file in files))
    if as_json:
        unmatched = {"name": None, "verdict": None}
        entries = [
            {"path": str(file.path)}
            | (file.verdict.to_json() if file.verdict else unmatched | {"reason": file.reason})
            for file in files
        ]
        print_json({"files": entries})
    else:
        view.print_report(files)
