"""`kata show`, `hint`, `notes`, `peek` and `quiz`."""

lazy from datetime import date

import click

from dojo.cli.common import build_completer, get_current_level, name_argument, try_journal
lazy from dojo.content import cards, catalog
lazy from dojo.content.approaches import load_approaches
lazy from dojo.content.catalog import Kata
lazy from dojo.content.notes import get_kata_section, get_topic_sections
lazy from dojo.execution.source import Source, read_attempt
lazy from dojo.progress import hints
lazy from dojo.progress.journal import Journal
lazy from dojo.progress.kata_progress import get_file_state
lazy from dojo.progress.plan import get_current_goal
lazy from dojo.progress.schedule import Rating
lazy from dojo.session.quiz import Quiz
lazy from dojo.views import study as view
lazy from dojo.views.terminal import (
    print_code,
    print_lines,
    read_line,
    render_heading,
    show_spinner,
)
lazy from dojo.workers import pool
lazy from dojo.workspace.files import Workspace

_QUIT_INPUTS = (None, "q")


@click.command()
@name_argument
def show(name: str) -> None:
    """Show a kata's statement, up to the level that you have reached."""
    kata = get_current_level(catalog.find_kata(name))
    workspace = Workspace.find_enclosing()
    is_in_mock = try_journal(workspace, hints.is_in_mock, kata)
    uses_torch = bool(workspace and workspace.has_torch_file(kata))
    levels = kata.list_levels()
    print_lines(
        view.render_statements(levels, "task" if is_in_mock else "all", uses_torch=uses_torch)
    )


@click.command()
@name_argument
def hint(name: str) -> None:
    """Give the next of a kata's three hints."""
    kata = get_current_level(catalog.find_kata(name))
    with Journal.open(Workspace.require_enclosing()) as journal:
        print_lines(view.render_hints(kata, hints.take_hint(journal, kata)))


@click.command()
@click.argument("name", required=False, shell_complete=build_completer("notes", "katas"))
def notes(name: str | None) -> None:
    """Show the study notes on a kata or a topic."""
    if name is None:
        view.print_notes_index()
    elif section := get_topic_sections().get(name.lower().replace("-", "_")):
        view.print_notes(section)
    else:
        kata = catalog.find_kata(name)
        try_journal(Workspace.find_enclosing(), hints.require_no_mock, kata)
        view.print_notes(get_kata_section(kata))


@click.command()
@name_argument
@click.option("--yes", "-y", is_flag=True, help="Do not ask for confirmation.")
def peek(name: str, yes: bool) -> int:
    """Show the approaches, and the reference solution."""
    kata, workspace = catalog.find_kata(name), Workspace.require_enclosing()
    with Journal.open(workspace) as journal:
        hints.require_no_mock(journal, kata)
        if not hints.is_solution_unlocked(journal, kata) and not _is_solved(workspace, kata):
            kata = workspace.get_current_level(kata)
            if not yes and not _confirm_peek(journal, kata):
                return 1
            hints.record_peek(journal, kata)
    _print_approaches(workspace, kata)
    return 0


@click.command()
@click.argument("topic", required=False, shell_complete=build_completer("groups", "cards", "katas"))
@click.option(
    "--cards", "limit", type=click.IntRange(1), default=20, show_default=True, help="The maximum."
)
def quiz(topic: str | None, limit: int) -> None:
    """Review the cards that are due.

    TOPIC is a topic, list, track or kata, or one of patterns, complexity and design_patterns.
    """
    with Journal.open(Workspace.require_enclosing()) as journal:
        goal = get_current_goal(journal, date.today())
        subjects = [topic] if topic else goal.groups if goal else []
        selected = dict.fromkeys(card for each in subjects for card in cards.select_cards(each))
        deck = list(selected) if subjects else cards.load_cards()
        session = Quiz(journal, deck, date.today())
        batch = session.pending_cards[:limit]
        for number, card in enumerate(batch, start=1):
            view.print_question(card, number, len(batch))
            if read_line("  Enter shows the answer, q stops: ") in _QUIT_INPUTS:
                break
            view.print_card_text(session.get_answer(card), "green")
            if not (rating := _read_rating()):
                break
            view.print_due_date(session.rate_card(card, rating))
        view.print_quiz_summary(session)


def _read_rating() -> Rating | None:
    """Prompt until a rating's number, name or initial is typed. Return None on quit."""
    choices = "  ".join(f"{rating.value} {rating.name.lower()}" for rating in Rating)
    while (line := read_line(f"  {choices}: ")) not in _QUIT_INPUTS:
        for rating in Rating:
            if str(line).upper() in (str(rating.value), rating.name, rating.name[0]):
                return rating
    return None


def _is_solved(workspace: Workspace, kata: Kata) -> bool:
    if (state := get_file_state(workspace, kata)) == "edited":
        return pool.grade(kata, workspace.get_path(kata)).verdict == "solved"
    return state == "solved"


def _confirm_peek(journal: Journal, kata: Kata) -> bool:
    print_lines(f"{kata.name} is not solved yet, so a peek is recorded.")
    if remaining_count := len(kata.hints) - hints.count_hints_taken(journal, kata):
        print_lines(f"Try a hint first ({remaining_count} left): kata hint {kata.name}")
    try:
        return click.confirm("Show the solution anyway?")
    except click.Abort:
        print_lines("", "Not shown. --yes skips the question.")
        return False


def _print_approaches(workspace: Workspace, kata: Kata) -> None:
    """Print each approach's code, then its measured complexity and that of the learner's code."""
    reference = kata.read_solution()
    approaches = [(a.name, a.idea, a.code, a.runnable_source) for a in load_approaches(kata)]
    approaches.append(("the reference", kata.idea, reference, reference))
    rows = []
    for number, (name, idea, code, runnable_source) in enumerate(approaches, start=1):
        if len(approaches) > 1:
            print_lines(render_heading(f"# {number}. {name}"), "")
        print_code(code)
        print_lines("")
        rows.append((f"{number}. {name}", idea, Source(kata.solution_path, runnable_source)))
    attempt = read_attempt(kata, workspace.get_path(kata))
    if isinstance(attempt, Source):
        rows.append(("→  yours", "", attempt))
    with show_spinner("measuring"):
        verdicts = dict(pool.grade_all((kata, source) for _, _, source in rows))
    print_lines(render_heading("As measured"))
    for label, idea, source in rows:
        if source is not attempt or verdicts[source].measured:
            view.print_measured_approach(label, verdicts[source], idea)
