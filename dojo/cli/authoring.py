"""`kata new`."""

import click

from dojo.cli.common import build_completer, read_location
lazy from dojo.authoring import creation
lazy from dojo.authoring.problem import read_problem
lazy from dojo.content import stubs
lazy from dojo.views.terminal import format_command, format_path, print_lines, show_spinner
lazy from dojo.views.verdicts import render_failure
lazy from dojo.workspace.files import Workspace

_PAR_MINUTES = {"easy": 15, "medium": 25, "hard": 40}


@click.command()
@click.argument("name")
@click.option(
    "--from",
    "location",
    required=True,
    metavar="FILE[::FUNCTION]",
    shell_complete=build_completer("files"),
    help="The solved problem.",
)
@click.option(
    "--difficulty", type=click.Choice(list(_PAR_MINUTES)), default="medium", show_default=True
)
def new(name: str, location: str, difficulty: str) -> int:
    """Turn a problem that you have solved into a kata.

    FILE has a typed function or a `class Solution`, with the statement as its docstring. It may
    also have a function named brute_force, against which the answer is checked. This runs FILE.
    """
    workspace = Workspace.require_enclosing()
    creation.check_name(workspace, name)
    source, function = read_location(location)
    entry = {
        "topic": creation.TOPIC,
        "track": "coding",
        "policy": "custom",
        "priority": 1,
        "rank": 1,
        "difficulty": difficulty,
        "par_minutes": _PAR_MINUTES[difficulty],
        "hints": [],
    }
    try:
        with show_spinner("measuring and checking"):
            kata = creation.create_kata(workspace, read_problem(source, function), name, entry)
    except creation.FailingReference as error:
        print_lines(f"{name} was not added, since its reference fails.")
        print_lines(*render_failure(error.failure, source.path))
        return 1
    budgets = stubs.get_stated_budgets(kata, stubs.list_public_names(kata)[0], "time")
    budget = f"a budget of O({budgets[0]}) time" if budgets else "no budget: none could be measured"
    print_lines(
        f"Added {name}, with {budget}.",
        f"  the stub       {format_path(workspace.get_path(kata))}",
        f"  the reference  {format_path(kata.solution_path)}",
        f"  the drill      {format_path(kata.drill_path)}",
        "Edit the drill if the statement restricts the inputs, or allows several answers.",
        f"To start: {format_command('practice', name)}",
    )
    return 0
