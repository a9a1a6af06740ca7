"""Read arguments in the formats of LeetCode's examples and of its test case editor."""

import keyword
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from dojo.errors import UsageError
from dojo.generators.nodes import linked

_STRING = r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'"""
_TOKEN = re.compile(rf"(\s*)({_STRING}|-?[\w.]+|\S)")
_INPUT_LABEL = re.compile(r"\A\s*(Example \d+:?\s*)?(Input\b:?)?", re.IGNORECASE)
_OUTPUT_LABELS = ("Output", "Expected", "Explanation")
_VALUE_START = re.compile(r"""[\["'\w]|-\w""")
_VALUE_END = re.compile(r"""[\])}"'\w]\Z""")
_OPERATOR_KEYWORDS = frozenset(keyword.kwlist) - {"None", "True", "False"}


class Argument(NamedTuple):
    name: str | None
    value: Any


def strip_input_label(text: str) -> str:
    return _INPUT_LABEL.sub("", text).strip()


def collect_references(text: str) -> set[str]:
    """Return the identifiers that `text` reads, outside string literals."""
    return set(re.findall(r"\b\w+\b(?!\s*=)", re.sub(_STRING, " ", text)))


def parse_arguments(text: str, names: dict[str, Any]) -> list[Argument]:
    """Evaluate each `name = value` or bare value in `text`, with `names` as its globals."""
    arguments = []
    for tokens in filter(None, _split_arguments(text)):
        name, value_tokens = (tokens[0], tokens[2:]) if tokens[1:2] == ["="] else (None, tokens)
        code = "".join(value_tokens).strip()
        if not code:
            raise UsageError(f"`{name}` has no value.")
        # LeetCode writes the input of a problem on bits as 32 binary digits.
        value = int(code, 2) if re.fullmatch("[01]{32}", code) else eval(code, names)
        arguments.append(Argument(name, value))
    return arguments


def order_arguments(arguments: Sequence[Argument], parameters: Sequence[str]) -> dict[str, Any]:
    """Map parameters to values: by name, and in order where LeetCode has another name."""
    if len(arguments) > len(parameters):
        raise UsageError(
            f"There are {len(arguments)} arguments for the parameters ({', '.join(parameters)})."
        )
    by_spelling = {_normalize_name(parameter): parameter for parameter in parameters}
    values, unmatched = {}, []
    for name, value in arguments:
        if (parameter := by_spelling.get(_normalize_name(name or ""))) is None:
            unmatched.append(value)
        elif parameter in values:
            raise UsageError(f"`{name}` is given twice.")
        else:
            values[parameter] = value
    return values | dict(zip([name for name in parameters if name not in values], unmatched))


def convert_judge_arguments(kata_name: str, arguments: list[Argument]) -> list[Argument]:
    """Apply an argument that LeetCode's judge consumes, and does not pass to the function."""
    if kata_name not in _JUDGE_CONVERSIONS or len(arguments) != 2:
        return arguments
    parameters, convert = _JUDGE_CONVERSIONS[kata_name]
    values = order_arguments(arguments, parameters)
    return [Argument(None, value) for value in convert(*(values[name] for name in parameters))]


def _link_cycle(head: list[Any], pos: int) -> list[Any]:
    if pos not in range(-1, len(head)):
        raise UsageError(f"`pos` is {pos!r}, but must be -1 or an index of `head`.")
    return [linked(head, None if pos == -1 else pos)]


def _build_version_predicate(n: int, bad: Any) -> list[Any]:
    if callable(bad):
        return [n, bad]
    predicate = eval(text := f"lambda version: version >= {bad:d}")
    predicate.text = text  # for the report
    return [n, predicate]


_JUDGE_CONVERSIONS: dict[str, tuple[tuple[str, str], Callable[[Any, Any], list[Any]]]] = {
    "has_cycle": (("head", "pos"), _link_cycle),
    "first_bad_version": (("n", "bad"), _build_version_predicate),
}


def _split_arguments(text: str) -> Iterator[list[str]]:
    """Yield each argument's tokens. Outside brackets, a comma or mere adjacency separates two."""
    tokens: list[str] = []
    depth, previous = 0, ""
    for space, token in _TOKEN.findall(text):
        if depth == 0 and token in _OUTPUT_LABELS:
            break
        is_separator = token in (",", ";")
        if depth == 0 and (is_separator or _are_separate_values(previous, space, token)):
            yield tokens
            tokens = []
        if depth or not is_separator:
            is_spaced = space and tokens and (len(tokens), token) != (1, "=")
            tokens.append(f" {token}" if is_spaced else token)
        depth += (token in ("(", "[", "{")) - (token in (")", "]", "}"))
        previous = token
    yield tokens


def _are_separate_values(left: str, space: str, right: str) -> bool:
    if not (_VALUE_END.search(left) and _VALUE_START.match(right)):
        return False
    return bool(space or left == "]") and _OPERATOR_KEYWORDS.isdisjoint((left, right))


def _normalize_name(name: str) -> str:
    return name.replace("_", "").lower()
