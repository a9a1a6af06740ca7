"""A live session without a terminal: each change is printed once, and keys come from stdin."""

import os
import threading
from contextlib import suppress

from rich.text import Text

from dojo.session.base import Session
from dojo.session.events import EventSource, Key
from dojo.views.live import parts
from dojo.views.terminal import console, print_lines, render_escaped


def run_session(session: Session) -> None:
    session.start()
    arguments = [_detach_stdin(), session.feed]
    threading.Thread(target=_forward_keys, args=arguments, daemon=True).start()
    tracker = parts.ChangeTracker()
    _print_changes(session, tracker)
    print_lines("", *parts.format_start_notices(session))
    timer, key_bindings = parts.render_timer(session), parts.render_key_bindings(session)
    print_lines(Text.assemble(session.title, timer, " ", key_bindings))
    while not session.is_finished:
        session.feed.wait()
        for _ in session.process_events():
            _print_changes(session, tracker)


def _print_changes(session: Session, tracker: parts.ChangeTracker) -> None:
    graded, clock, prompt = session.graded, session.clock, session.prompt
    # A new save is reported even if its verdict is equal. Storing `graded` keeps its id unique.
    if graded and graded.verdict.is_final and tracker.has_changed("graded", (id(graded), graded)):
        print_lines(parts.render_feedback(session))
    if tracker.has_changed("own tests", session.own_tests):
        print_lines(*parts.render_own_tests(session))
    if tracker.has_changed("page", parts.get_page_key(session)):
        page = parts.render_page(session)
        console.print(page, soft_wrap=isinstance(page, Text))
    if tracker.has_changed("notice", session.notice) and session.notice:
        print_lines(render_escaped(session.notice))
    if tracker.has_changed("prompt", prompt and prompt.text) and prompt:
        print_lines(parts.render_prompt(prompt))
    is_paused = clock and not clock.is_running and not session.is_finished
    if tracker.has_changed("paused", is_paused) and is_paused:
        print_lines("The clock is paused.")
    is_expired = clock and clock.is_expired
    if tracker.has_changed("expired", is_expired) and is_expired:
        print_lines(parts.TIME_IS_UP)


def _detach_stdin() -> int:
    """Move stdin to a new descriptor: on Windows, a child process hangs if 0 is being read."""
    descriptor = os.dup(0)
    with open(os.devnull, "rb") as null:
        os.dup2(null.fileno(), 0)
    return descriptor


def _forward_keys(descriptor: int, events: EventSource) -> None:
    with suppress(OSError):  # stdin was closed
        while data := os.read(descriptor, 1024):
            for character in data.decode(errors="ignore"):
                events.post_event(Key("enter" if character in "\r\n" else character))
