"""Compare verdicts with the labels of the sample attempts."""

from difflib import SequenceMatcher
from pathlib import Path

from dojo.checks.spec import DrillSpec
from dojo.content import catalog
from dojo.content.attempts import SampleAttempt, load_sample_attempts
from dojo.content.catalog import Kata
from dojo.drill import Drill
from dojo.execution.source import Source
from dojo.results import Cause, Verdict

ATTEMPTS_DIRECTORY = catalog.get_content_root() / "tests" / "attempts"
_BLAME_MARKER = "# blame"


class LabeledAttempt(SampleAttempt):
    """A sample attempt, with what the development tools need to grade and check it."""

    @property
    def source(self) -> Source:
        return Source(Path(self.kata.name, f"{self.name}.py"), self.text)

    @property
    def edited_lines(self) -> set[int]:
        """The line numbers that differ from `base_text`. A deletion marks both adjacent lines."""
        matcher = SequenceMatcher(None, self.base_text.splitlines(), self.text.splitlines(), False)
        line_numbers: set[int] = set()
        for tag, _, _, start, end in matcher.get_opcodes():
            if tag != "equal":
                line_numbers.update(range(start + 1, end + 1) or (start, start + 1))
        return line_numbers

    def find_mismatch(self, verdict: Verdict) -> str | None:
        """Describe how `verdict` differs from the expected one, if it does."""
        lines = enumerate(self.text.split("\n"), start=1)
        marked_lines = [number for number, line in lines if line.endswith(_BLAME_MARKER)]
        if self.is_correct:
            if verdict.verdict != "solved":
                return "a correct attempt was rejected"
            # Most answers from LeetCode omit an import, so that remark counts only where marked.
            has_remark = any(
                remark.line in marked_lines if marked_lines else remark.kind != "import"
                for remark in verdict.remarks
            )
            return "expected a remark" if self.expected == "remark" and not has_remark else None
        failure = next((f for f in verdict.failures if f.kind == self.expected), None)
        if failure is None:
            return f"expected a failure of kind {self.expected}"
        if self.hangs and failure.cause is not Cause.NONTERMINATION:
            return "expected it never to finish"
        if marked_lines and failure.line not in marked_lines:
            return f"expected line {marked_lines[0]} to be blamed"
        return None


def load_attempts(kata: Kata, directory: Path | None = None) -> list[LabeledAttempt]:
    return [LabeledAttempt(**vars(sample)) for sample in load_sample_attempts(kata, directory)]


def get_specs(kata: Kata) -> list[DrillSpec]:
    """Return the drills of the kata's own level."""
    members = vars(kata.import_drill())
    classes = (value for name, value in members.items() if name.startswith("Test"))
    drills = (drill for drill in classes if issubclass(drill, Drill))
    return [drill.get_spec() for drill in drills if drill.level == kata.level]
