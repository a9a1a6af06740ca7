"""What an interviewer does not volunteer: the budget, and the constraints until they are asked."""

import re
from typing import Literal

# Outside a mock, a statement shows all. In one, it shows the task, and then the constraints too.
type Disclosure = Literal["all", "constraints", "task"]

_CLOSING_QUOTES = "\"{3}|'{3}"  # a learner's own statement may end on the paragraph's last line


def redact_stub(stub: str, disclosure: Disclosure) -> str:
    if disclosure == "task":
        stub = _compile_paragraph("Constraints").sub("", stub)
    return stub if disclosure == "all" else _hide_budget(stub)


def _hide_budget(stub: str) -> str:
    """A limit on space is part of the task, so a sentence without the formula remains."""

    def replace_budget(match: re.Match[str]) -> str:
        if not (space := re.search(r"O\((\S+)[^O]*?\sspace", match[0])):
            return ""
        amount = "constant" if space[1] == "1)" else "as little as possible"
        return f"\n\n{match['indent']}Extra space: {amount}."

    return _compile_paragraph("Budget").sub(replace_budget, stub)


def _compile_paragraph(label: str) -> re.Pattern[str]:
    """Match a docstring's paragraph that starts with `label`, and the line breaks before it."""
    text = rf"(?:(?!{_CLOSING_QUOTES}).)"
    return re.compile(rf"\n+(?P<indent> *){label}:{text}*(?:\n *(?!>>>|Budget:|\s){text}+)*")
