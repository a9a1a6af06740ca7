"""The state machine that every live session shares, and `kata watch`, which has no clock."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from dojo.content.catalog import Kata
from dojo.content.mock_statements import Disclosure
from dojo.errors import DojoError
from dojo.progress import hints
from dojo.progress.journal import Journal
from dojo.progress.kata_progress import record_verdict
from dojo.results import Explanation, OwnTestReport
from dojo.session.events import (
    Concluded,
    Event,
    EventSource,
    Explained,
    Graded,
    Key,
    Opened,
    Saved,
    Tested,
    Tick,
)
from dojo.workspace.files import Workspace

Page = Literal["statement", "hints", "notes", "why"]


class Action(NamedTuple):
    key: str
    label: str
    callback: Callable[[], None]


class Clock(NamedTuple):
    seconds: float
    time_limit: float
    is_running: bool

    @property
    def is_expired(self) -> bool:
        return self.seconds > self.time_limit


@dataclass
class ConfirmationPrompt:
    """Confirms an irreversible action. It reads a whole line, so that a shell command typed into
    the wrong window, such as `ls`, cannot confirm it."""

    text: str
    on_confirm: Callable[[], None]
    typed: str = ""


@dataclass
class ExplanationState:
    """The state of the `why` page for one verdict."""

    graded: Graded
    explanation: Explanation | None = None  # None while the worker runs
    shows_edit: bool = False


class Session:
    runs_own_tests = True
    hides_complexity = False  # until the learner has been asked for it

    def __init__(self, workspace: Workspace, feed: EventSource, kata: Kata) -> None:
        self.workspace = workspace
        self.feed = feed
        self.kata = kata
        self.graded: Graded | None = None
        self.own_tests: OwnTestReport | None = None  # of the file in `graded`
        self.page: Page = "statement"
        self.hints_shown = 0
        self.explanation_state: ExplanationState | None = None
        self.notice = ""
        self.offers_reset = False  # whether `notice` offers the reset key
        self.prompt: ConfirmationPrompt | None = None
        self.has_saved = False
        self.is_finished = False

    @property
    def current_level(self) -> Kata:
        return self.workspace.get_current_level(self.kata)

    @property
    def disclosure(self) -> Disclosure:
        return "all"

    @property
    def title(self) -> str:
        level = f" · level {self.current_level.level} of {self.kata.level_count}"
        return self.kata.name + (level if self.kata.levels else "")

    @property
    def clock(self) -> Clock | None:
        return None

    def list_actions(self) -> list[Action]:
        """Return the key bindings that are active in the current state."""
        raise NotImplementedError

    def start(self) -> None:
        self.feed.post_event(Opened())

    def process_events(self) -> Iterator[None]:
        """Handle the pending events, yielding after each so that the view can redraw."""
        for event in self.feed.drain_events():
            self.handle_event(event)
            yield
            if self.is_finished:
                return

    def handle_event(self, event: Event) -> None:
        try:
            match event:
                case Opened():
                    self.on_save(self.kata)
                case Key(name) if self.prompt:
                    self._edit_prompt(self.prompt, name)
                case Key(name):
                    self._dispatch_key(name)
                case Saved(kata):
                    self.has_saved, self.explanation_state = True, None
                    self.set_notice("")
                    self.page = "statement" if self.page == "why" else self.page
                    self.on_save(kata)
                case Graded():
                    self.graded, self.own_tests = event, None
                    if event.verdict.is_level_unlocked(event.levels_before):
                        self.page = "statement"
                case Concluded(graded):
                    self.on_verdict(graded)
                case Explained(graded, explanation) if (
                    self.explanation_state and self.explanation_state.graded is graded
                ):
                    self.explanation_state.explanation = explanation
                case Tested(graded, report) if self.graded and self.graded.text == graded.text:
                    self.own_tests = report
                case Tick():
                    self.on_tick()
        except DojoError as error:  # such as a full disk, which must not end the session
            self.set_notice(str(error))
        if isinstance(event, Concluded) and not self.is_finished:
            self.feed.prepare(self.kata)
            if self.runs_own_tests:
                self.feed.run_own_tests(event.graded)

    def on_save(self, kata: Kata) -> None:
        self.feed.grade(kata)

    def on_verdict(self, graded: Graded) -> None:
        is_unlocked = graded.verdict.is_level_unlocked(graded.levels_before)
        if self.workspace.holds_debug_code(graded.kata):
            self.set_notice("This code is from `kata debug`, so its verdict is not recorded.")
        elif graded.is_full_run and graded.verdict.verdict != "todo" and not is_unlocked:
            with Journal.open(self.workspace) as journal:
                record_verdict(journal, graded.verdict)

    def on_tick(self) -> None:
        pass

    def list_help_actions(self) -> list[Action]:
        actions = [
            Action("h", "next hint" if self.page == "hints" else "hint", self._show_hints),
            Action("n", "notes", self._toggle_notes),
        ]
        graded = self.graded
        if graded and graded.shows_failure and not self.feed.is_grading:
            actions.insert(1, Action("w", "why", lambda: self._show_explanation(graded)))
        return actions

    def count_as_hint(self) -> None:
        with Journal.open(self.workspace, create=False) as journal:
            hints.count_as_hint(journal, self.kata)

    def set_notice(self, text: str, *, offers_reset: bool = False) -> None:
        self.notice, self.offers_reset = text, offers_reset

    def quit(self) -> None:
        self.is_finished = True

    def _show_hints(self) -> None:
        """Open the hints page. Take a hint if the page is already open, or none is taken yet."""
        with Journal.open(self.workspace) as journal:
            hints.require_no_mock(journal, self.kata)
            level = self.current_level
            if self.page == "hints" or not hints.count_hints_taken(journal, level):
                hints.take_hint(journal, level)
            self.page, self.hints_shown = "hints", hints.count_hints_taken(journal, level)

    def _toggle_notes(self) -> None:
        with Journal.open(self.workspace, create=False) as journal:
            hints.require_no_mock(journal, self.kata)
        self.page = "statement" if self.page == "notes" else "notes"

    def _show_explanation(self, graded: Graded) -> None:
        """Start the explanation, once per save. If its page is already open, reveal the fix."""
        if self.explanation_state is None:
            self.count_as_hint()
            self.explanation_state = ExplanationState(graded)
            self.feed.explain(graded)
        elif self.page == "why" and self.explanation_state.explanation:
            self.explanation_state.shows_edit = True
        self.page = "why"

    def _dispatch_key(self, key: str) -> None:
        if key == "escape":
            self.page = "statement"
        for action in self.list_actions():
            if action.key == key.lower():
                action.callback()

    def _edit_prompt(self, prompt: ConfirmationPrompt, key: str) -> None:
        if len(key) == 1:
            prompt.typed += key
        elif key == "backspace":
            prompt.typed = prompt.typed[:-1]
        elif key == "escape" or prompt.typed:  # a bare Enter may be the end of a stray command
            self.prompt = None
            if key == "enter" and prompt.typed.lower() in ("y", "yes"):
                prompt.on_confirm()


class Watch(Session):
    def list_actions(self) -> list[Action]:
        return [*self.list_help_actions(), Action("q", "quit", self.quit)]

    def on_save(self, kata: Kata) -> None:
        if kata != self.kata:
            self.kata, self.page = kata, "statement"
        super().on_save(kata)
