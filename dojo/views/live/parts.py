"""Rendering of a live session's state, shared by both front ends."""

from rich.console import RenderableType
from rich.text import Text

from dojo.content import notes
from dojo.session.base import ConfirmationPrompt, Session
from dojo.session.debugging import Debug
from dojo.session.timed import Mock, TimedSession
from dojo.views import study
from dojo.views.archive import format_archive_notice
from dojo.views.grading import render_explanation
from dojo.views.own_tests import render_report
from dojo.views.terminal import format_duration, format_path, render_escaped
from dojo.views.verdicts import render_verdict
lazy from dojo.views.debugging import render_bug_report

TIME_IS_UP = "Time is up. You may finish; the overtime is recorded."


class ChangeTracker:
    """The last value drawn under each key, so that only changes are drawn."""

    def __init__(self) -> None:
        self._values: dict[str, object] = {}

    def has_changed(self, key: str, value: object) -> bool:
        previous, self._values[key] = self._values.get(key), value
        return value != previous


def render_page(session: Session) -> RenderableType:
    kata, state = session.current_level, session.explanation_state
    match session.page:
        case "statement":
            # The pane opens at the top, where the newest level belongs.
            levels = kata.list_levels()[:: 1 if isinstance(session, Debug) else -1]
            uses_torch = session.workspace.has_torch_file(kata)
            statements = study.render_statements(levels, session.disclosure, uses_torch=uses_torch)
            if isinstance(session, Debug):
                return Text("\n\n").join([render_bug_report(session.attempt), statements])
            return statements
        case "hints":
            return study.render_hints(kata, range(session.hints_shown))
        case "notes":
            return study.render_notes(notes.get_kata_section(kata))
        case "why":
            if not (state and state.explanation):
                return Text("Looking for the cause…", "dim")
            path = session.workspace.get_path(kata)
            return render_explanation(state.explanation, path, state.shows_edit, "Pressing w again")


def get_page_key(session: Session) -> object:
    """Return a value that changes whenever the page's content does."""
    state = session.explanation_state
    why_key = state and (bool(state.explanation), state.shows_edit)
    details = {"hints": session.hints_shown, "why": why_key}
    return session.current_level, session.disclosure, session.page, details.get(session.page)


def render_feedback(session: Session) -> Text:
    """Render the latest verdict, or instructions if there is none yet."""
    graded, instructions = session.graded, _render_instructions(session)
    if graded is None or (graded.verdict.verdict == "todo" and graded.kata != session.kata):
        return instructions
    if graded.verdict.verdict == "todo":
        return Text.assemble("○ ", (graded.kata.name, "bold"), "   to do\n", instructions)
    if graded.verdict.verdict == "solved" and not graded.is_full_run:
        return Text("✓ The examples pass. Submit when you are sure.", "green")
    path = session.workspace.get_path(graded.kata)
    with_measured, levels_before = not session.hides_complexity, graded.levels_before
    text = render_verdict(
        graded.verdict, path, with_measured=with_measured, levels_before=levels_before
    )
    if graded.verdict.is_level_unlocked(levels_before):
        text.append(f"\nThe statement now has level {graded.verdict.levels_passed + 1}.")
    return text if graded.kata == session.kata else Text("\n").join([text, instructions])


def render_own_tests(session: Session) -> list[Text]:
    if not (session.graded and session.own_tests):
        return []
    return [render_report(session.own_tests, session.workspace.get_path(session.graded.kata))]


def format_start_notices(session: Session) -> list[str]:
    """Say whether the learner's earlier code was resumed or archived."""
    if not isinstance(session, TimedSession | Debug) or session.graded:
        return []
    if session.attempt.is_resumed and session.clock:
        elapsed = format_duration(session.clock.seconds)
        return [f"Resuming at {elapsed}, with your code as you left it."]
    if isinstance(session, Debug):
        return format_archive_notice(session.kata, session.attempt.previous_entry)
    attempts = session.interview.attempts if isinstance(session, Mock) else [session.attempt]
    return [line for a in attempts for line in format_archive_notice(a.kata, a.previous_entry)]


def render_timer(session: Session) -> Text:
    if (clock := session.clock) is None:
        return Text(" watching ", "reverse")
    status = " paused" if not clock.is_running else " over" if clock.is_expired else ""
    is_warning = clock.seconds > 0.8 * clock.time_limit or not clock.is_running
    color = "red" if clock.is_expired else "yellow" if is_warning else "green"
    elapsed, limit = format_duration(clock.seconds), format_duration(clock.time_limit)
    return Text(f" {elapsed}/{limit}{status} ", f"reverse {color}")


def render_key_bindings(session: Session) -> Text:
    actions = session.list_actions()
    return Text("  ").join(Text.assemble((a.key, "bold cyan"), f" {a.label}") for a in actions)


def render_prompt(prompt: ConfirmationPrompt) -> Text:
    typed = render_escaped(prompt.typed[-12:], "bold")
    return Text.assemble((prompt.text, "bold yellow"), " Type y and Enter, or Esc: ", typed)


def _render_instructions(session: Session) -> Text:
    path = format_path(session.workspace.get_path(session.kata))
    is_partial = isinstance(session, Mock) and not session.kata.levels
    rule = "A save runs only the examples." if is_partial else "Each save is graded."
    action = "Fix the code in " if isinstance(session, Debug) else "Write your answer in "
    return Text.assemble(action, (path, "bold"), f". {rule}")
