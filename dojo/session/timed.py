"""The sessions that run against a clock: `kata practice` and `kata mock`."""

from dojo.content.catalog import Kata
from dojo.content.mock_statements import Disclosure
from dojo.results import ALL_STAGES, Verdict
from dojo.session.base import Action, Clock, ConfirmationPrompt
from dojo.session.clocked import ClockedSession
from dojo.session.edit_tracker import UntimedReason
from dojo.session.events import EventSource, Graded
from dojo.session.timed_attempt import Interview, TimedAttempt

_EXAMPLE_STAGES = ("examples",)


class TimedSession(ClockedSession[TimedAttempt]):
    def __init__(self, feed: EventSource, attempt: TimedAttempt) -> None:
        super().__init__(attempt.workspace, feed, attempt.kata, attempt)

    @property
    def open_attempts(self) -> list[TimedAttempt]:
        return [self.attempt]

    def reset_file(self) -> None:
        self.attempt.reset_file()

    def quit(self) -> None:
        self._record_edits()
        super().quit()

    def on_save(self, kata: Kata) -> None:
        self._record_edits()
        super().on_save(kata)

    def pause(self) -> None:
        self._record_edits()
        super().pause()

    def resume_after_break(self) -> None:
        for attempt in self.open_attempts:
            attempt.edits.record_resume()
        super().resume_after_break()

    def check_timing(self, graded: Graded) -> UntimedReason:
        """Record the code in `graded` as an edit, and return why a pass with it sets no time."""
        if self.attempt.is_running:  # it may have been saved after the last Saved event
            self.attempt.edits.record_edit(self.attempt.seconds, graded.text)
        return self.attempt.edits.get_untimed_reason(graded.text)

    def reject_archived_copy(self, graded: Graded) -> bool:
        """If `graded` repeats an archived attempt, as a stale editor buffer would, show a notice
        and return True."""
        reason = self.check_timing(graded)
        if self.workspace.holds_debug_code(graded.kata):
            notice = "This code is from `kata debug`, so it does not count. r restores the stub."
            self.set_notice(notice, offers_reset=True)
            return True
        if reason is not UntimedReason.COPIED_FROM_ARCHIVE:
            return False
        entry = self.workspace.get_archive(graded.kata).find_entry(graded.text)
        if entry:
            self.set_notice(
                f"This is identical to your archived attempt {entry.number}, so it does not count. "
                "If your editor saved an old buffer, r restores the stub. Any other change gives "
                "an untimed pass.",
                offers_reset=True,
            )
        return entry is not None

    def _record_edits(self) -> None:
        if self.attempt.is_running:
            self.attempt.edits.record_edit(self.attempt.seconds)


class Practice(TimedSession):
    """One timed attempt, which ends on a pass."""

    @property
    def clock(self) -> Clock:
        return Clock(self.attempt.seconds, self.attempt.record.par, self.attempt.is_running)

    def list_mode_actions(self) -> list[Action]:
        return self.list_help_actions()

    def on_verdict(self, graded: Graded) -> None:
        super().on_verdict(graded)
        if graded.verdict.levels_passed and not self.reject_archived_copy(graded):
            self.attempt.record_levels(graded.verdict)
            if graded.verdict.verdict == "solved":
                self.attempt.finish(graded.verdict, self.check_timing(graded))
                self.quit()

    def give_up(self) -> None:
        self.attempt.finish(None)
        self.quit()


class Mock(TimedSession):
    """A save runs only the examples, help is disabled, and a submission is final.

    A kata with levels is graded in full on each save, since a pass reveals the next level.
    """

    runs_own_tests = False

    def __init__(
        self, feed: EventSource, interview: Interview, *, asks_questions: bool = False
    ) -> None:
        super().__init__(feed, interview.remaining[0])
        self.interview = interview
        self.submitted: TimedAttempt | None = None  # set if the session stopped for questions on it
        self._asks_questions = asks_questions
        self._constraints_shown: set[Kata] = set()
        self._is_submitting = False
        self._last_activity_seconds = self.attempt.seconds  # at the last save or switch

    @property
    def open_attempts(self) -> list[TimedAttempt]:
        return self.interview.remaining

    @property
    def disclosure(self) -> Disclosure:
        return "constraints" if self.kata in self._constraints_shown else "task"

    @property
    def title(self) -> str:
        attempts = self.interview.attempts
        return f"{attempts.index(self.attempt) + 1}/{len(attempts)} {super().title}"

    @property
    def clock(self) -> Clock:
        is_running = self.attempt.is_running or self._is_submitting  # grading is not a pause
        return Clock(self.interview.seconds, self.interview.time_limit, is_running)

    def list_actions(self) -> list[Action]:
        return [Action("q", "quit", self.quit)] if self._is_submitting else super().list_actions()

    def list_mode_actions(self) -> list[Action]:
        actions = [Action("s", "submit", self._confirm_submit)]
        if len(self.interview.remaining) > 1:
            actions.append(Action("n", "next", self._skip_question))
        if self.disclosure == "task" and not self.kata.levels:
            actions.append(Action("c", "constraints", self._show_constraints))
        return actions

    def start(self) -> None:
        self.submitted, self.is_finished = None, False
        super().start()

    def on_save(self, kata: Kata) -> None:
        for attempt in self.interview.remaining:
            if attempt.kata == kata:
                if attempt is not self.attempt:
                    self._transfer_time(attempt)
                self._switch_to(attempt)
                self._record_edits()
                self._last_activity_seconds = attempt.seconds
                self._grade_save()

    def on_verdict(self, graded: Graded) -> None:
        if not graded.is_full_run or graded.kata != self.kata:
            return
        if self.kata.levels and not self._is_submitting:
            if not graded.verdict.levels_passed or self.reject_archived_copy(graded):
                return
            self.attempt.record_levels(graded.verdict)
            if graded.verdict.verdict != "solved":
                return
        self._is_submitting = False
        self.resume()
        if any(failure.by_the_clock for failure in graded.verdict.failures):
            self.set_notice(
                "A busy machine can cause this too, so it is not final. "
                "Submit again, unchanged or fixed; or give up on this question."
            )
        elif not self.reject_archived_copy(graded):
            super().on_verdict(graded)
            self.attempt.record_levels(graded.verdict)
            self._finish_attempt(graded.verdict, self.check_timing(graded))

    def give_up(self) -> None:
        self._finish_attempt(None)
        if not self.is_finished:
            self.graded = None
            self._grade_save()

    def _grade_save(self) -> None:
        self.feed.grade(self.kata, ALL_STAGES if self.kata.levels else _EXAMPLE_STAGES)

    def _transfer_time(self, saved: TimedAttempt) -> None:
        """Charge the time since the last activity to `saved`, whose file was being edited."""
        self.attempt.pause()
        seconds = self.attempt.seconds - self._last_activity_seconds
        saved.add_seconds(seconds)
        self.attempt.add_seconds(-seconds)

    def _finish_attempt(self, verdict: Verdict | None, untimed_reason: str = "") -> None:
        self.attempt.finish(verdict, untimed_reason)
        if self._asks_questions and verdict and verdict.verdict != "todo":
            self.submitted = self.attempt
        if self.interview.remaining:
            self._switch_to(self.interview.get_next_attempt(self.attempt))
        if self.submitted or not self.interview.remaining:
            self.quit()
            self.pause()

    def _show_constraints(self) -> None:
        self._constraints_shown.add(self.kata)

    def _confirm_submit(self) -> None:
        self.prompt = ConfirmationPrompt(f"Submit {self.kata.name} as final?", self._submit_attempt)

    def _submit_attempt(self) -> None:
        self.feed.grade(self.kata)  # first, since it raises if a library is missing
        self._is_submitting = True
        self.set_notice("")
        self.pause()  # grading time is not charged to the learner

    def _skip_question(self) -> None:
        self._switch_to(self.interview.get_next_attempt(self.attempt))
        self._grade_save()

    def _switch_to(self, attempt: TimedAttempt) -> None:
        if attempt is not self.attempt:
            self.attempt.pause()
            self.attempt, self.kata = attempt, attempt.kata
            self._last_activity_seconds = attempt.seconds
            self.prompt = None  # it and the notice refer to the previous kata
            self.set_notice("")
            if self.graded and not self.graded.is_full_run:
                self.graded = None
            self.resume()
