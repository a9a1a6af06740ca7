"""What practice, a mock and a debugging attempt share: a clock to pause, and giving up."""

from dojo.content.catalog import Kata
from dojo.session.base import Action, ConfirmationPrompt, Session
from dojo.session.events import EventSource
from dojo.session.stopwatch import Stopwatch
from dojo.workspace.files import Workspace


class ClockedSession[Attempt: Stopwatch](Session):
    hides_complexity = True

    def __init__(
        self, workspace: Workspace, feed: EventSource, kata: Kata, attempt: Attempt
    ) -> None:
        super().__init__(workspace, feed, kata)
        self.attempt = attempt

    def list_mode_actions(self) -> list[Action]:
        raise NotImplementedError

    def reset_file(self) -> None:
        raise NotImplementedError

    def give_up(self) -> None:
        raise NotImplementedError

    def list_actions(self) -> list[Action]:
        if not self.attempt.is_running:
            return [Action("p", "resume", self.resume_after_break), Action("q", "quit", self.quit)]
        return [
            *self.list_mode_actions(),
            *([Action("r", "reset", self.reset_file)] if self.offers_reset else []),
            Action("p", "pause", self.pause),
            Action("g", "give up", self._confirm_give_up),
            Action("q", "quit", self.quit),
        ]

    def start(self) -> None:
        self.resume_after_break()
        super().start()

    def on_tick(self) -> None:
        self.attempt.tick()

    def pause(self) -> None:
        self.feed.defers_saves = True
        self.attempt.pause()

    def resume(self) -> None:
        self.feed.defers_saves = False
        self.attempt.resume()

    def resume_after_break(self) -> None:
        """Resume after a time in which the learner may have edited the file."""
        self.resume()

    def _confirm_give_up(self) -> None:
        self.prompt = ConfirmationPrompt(f"Give up on {self.kata.name}?", self.give_up)
