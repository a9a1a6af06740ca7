"""The full-screen front end: a timer, a page, the latest verdict and the key bindings."""

import asyncio
import os
import signal
import sys
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal, VerticalScroll
from textual.widgets import Static

from dojo.session.base import Session
from dojo.session.events import Key
from dojo.views.live import parts
from dojo.views.terminal import escape_control_characters, wrap_text


def run_session(session: Session) -> None:
    app = LiveApp(session)
    signals = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    previous_handlers = {number: signal.signal(number, app.request_exit) for number in signals}
    try:
        app.run(mouse=False)  # so that the terminal still selects and copies text
    finally:
        for number, handler in previous_handlers.items():
            signal.signal(number, handler)
        if sys.platform != "win32":  # Textual's handlers would reopen the screen after a Ctrl-Z
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            signal.signal(signal.SIGCONT, signal.SIG_DFL)
    if app.error:
        raise app.error


@dataclass(frozen=True)
class _WrappedText:
    """Text that keeps its indentation when it is wrapped to the width of its pane."""

    text: Text

    def __rich_console__(self, _: Console, options: ConsoleOptions) -> RenderResult:
        yield wrap_text(self.text, options.max_width)


def _wrap_content(content: RenderableType) -> RenderableType:
    return _WrappedText(content) if isinstance(content, Text) else content


class LiveApp(App[None]):
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (120, "-wide")]
    BINDINGS = [
        Binding("ctrl+c", "interrupt", priority=True),
        Binding("ctrl+z", "suspend_job", priority=True),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.theme = "ansi-dark"  # the terminal's own colors, light or dark
        self.animation_level = "none"
        self.error: BaseException | None = None  # to raise once the terminal is restored
        self._session = session
        self._start_notices = parts.format_start_notices(session)
        self._tracker = parts.ChangeTracker()

    def compose(self) -> ComposeResult:
        with Horizontal(id="top"):
            yield Static(id="title")
            yield Static(id="timer")
        with Container(id="panes"):
            yield VerticalScroll(Static(id="page"), id="reading")
            yield VerticalScroll(Static(id="notice"), Static(id="feedback"), id="verdict")
        yield Static(id="keys")

    def on_mount(self) -> None:
        self._session.start()
        self._draw_screen()
        self.run_worker(self._process_events())

    def on_key(self, event: events.Key) -> None:
        if event.is_printable and event.character:
            self._session.feed.post_event(Key(event.character))
        elif event.key in ("enter", "escape", "backspace"):
            self._session.feed.post_event(Key(event.key))

    def request_exit(self, number: int, _: object) -> None:
        """Handle a signal without raising: an arbitrary Textual task would print the error."""
        self.error = SystemExit(128 + number)

    def action_interrupt(self) -> None:
        self.error = KeyboardInterrupt()
        self.exit()

    def action_suspend_job(self) -> None:
        """Textual's own action stops this process alone, which would hang `make practice`."""
        if sys.platform != "win32":
            with self.suspend():
                os.kill(0, signal.SIGSTOP)

    async def _process_events(self) -> None:
        session = self._session
        try:
            await self.screen.wait_for_refresh()
            while not (session.is_finished or self.error):
                await asyncio.to_thread(session.feed.wait)
                previous_graded = session.graded
                for _ in session.process_events():
                    self._draw_screen()
                if session.graded is not previous_graded:
                    await self.screen.wait_for_refresh()  # before the slower work that follows
        except Exception as error:
            self.error = error
        self.exit()

    def _draw_screen(self) -> None:
        session = self._session
        self._update_widget("title", Text(session.title, "bold"))
        activity = ("grading… " if session.feed.is_grading else "", "yellow")
        self._update_widget("timer", Text.assemble(activity, parts.render_timer(session)))
        self._update_widget("keys", self._render_footer())
        self._draw_page()
        self._draw_verdict()

    def _draw_page(self) -> None:
        session = self._session
        if self._tracker.has_changed("page", parts.get_page_key(session)):
            pane = self.query_one("#reading")
            pane.border_title = f" {session.page.capitalize()} "
            self.query_one("#panes").set_class(session.page == "why", "-why")
            self.query_one("#page", Static).update(_wrap_content(parts.render_page(session)))
            pane.focus()
            pane.scroll_home()

    def _draw_verdict(self) -> None:
        session, pane = self._session, self.query_one("#verdict")
        outcome = session.graded.verdict.verdict if session.graded else "todo"
        if self._tracker.has_changed("feedback", (session.kata, session.graded, session.own_tests)):
            feedback = [parts.render_feedback(session), *parts.render_own_tests(session)]
            self.query_one("#feedback", Static).update(_wrap_content(Text("\n").join(feedback)))
            pane.border_title = " Verdict "
            pane.set_classes(f"-{outcome}")
            pane.scroll_home()
        is_expired = bool(session.clock and session.clock.is_expired)
        if self._tracker.has_changed("expired", is_expired) and is_expired:
            self.bell()
        notices = [] if session.has_saved else self._start_notices
        notices = [
            *notices,
            parts.TIME_IS_UP if is_expired else "",
            escape_control_characters(session.notice),
        ]
        # As a span: Textual would read a whole text's style as a web color, not the terminal's.
        self._update_widget("notice", Text.assemble(("\n".join(filter(None, notices)), "yellow")))

    def _render_footer(self) -> Text:
        session = self._session
        if session.prompt:
            return parts.render_prompt(session.prompt) + Text(" ", "reverse")
        hint = "  ↑↓ Tab scroll" if session.page == "statement" else "  Esc back"
        return Text.assemble(parts.render_key_bindings(session), (hint, "dim"))

    def _update_widget(self, name: str, text: Text) -> None:
        if self._tracker.has_changed(name, text):
            widget = self.query_one(f"#{name}", Static)
            widget.update(text)
            widget.display = bool(text)
