"""Generate the valid cases that differ least from a failing one."""

import pickle
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from random import Random
from typing import Any

from dojo.checks.cases import Case
from dojo.checks.corpus import get_corpus
from dojo.generators.inference import infer_arguments
from dojo.generators.reduction import generate_simpler_cases
from dojo.generators.schemas import Palette
from dojo.values.formatting import format_as_code

_MUTATION_COUNT = 300
_MAX_TOKEN_COUNT = 250  # a longer call cannot be compared by eye
_MAX_DISTANCE = 12  # tokens
_TOKEN = re.compile(r"-?\d[\d.]*|[A-Za-z_]\w+(?=[(.=])|None|[^\s,]")


def list_neighbors(case: Case, others: Iterable[Case]) -> list[Case]:
    """Return edits of `case`, and those of `others` that are as near, the nearest first."""
    tokens = _tokenize(case)
    if len(tokens) > _MAX_TOKEN_COUNT:
        return []
    matcher = SequenceMatcher(None, b=tokens, autojunk=False)
    ranked: dict[tuple[str, ...], tuple[tuple[int, int], Case]] = {}
    edits = (Case(case.spec, value) for value in _generate_edits(case))
    for neighbor in (*edits, *others):
        with suppress(Exception):  # an edit may be outside the statement in any way
            # Without the last method, a script would pass by not observing the fault.
            if not neighbor.is_allowed or neighbor.calls[-1].name != case.calls[-1].name:
                continue
            other_tokens = _tokenize(neighbor)
            length_difference = abs(len(other_tokens) - len(tokens))
            if (
                other_tokens in ranked
                or other_tokens == tokens
                or length_difference > _MAX_DISTANCE
            ):
                continue
            matcher.set_seq1(other_tokens)
            changes = [each for each in matcher.get_opcodes() if each[0] != "equal"]
            distance = sum(max(i2 - i1, j2 - j1) for _, i1, i2, j1, j2 in changes)
            if distance <= _MAX_DISTANCE:
                rank = distance + length_difference, len("".join(other_tokens))
                ranked[other_tokens] = rank, neighbor
    return [neighbor for _, neighbor in sorted(ranked.values(), key=lambda entry: entry[0])]


def _tokenize(case: Case) -> tuple[str, ...]:
    return tuple(_TOKEN.findall(" ".join(format_as_code(case.calls))))


def _generate_edits(case: Case) -> Iterator[Any]:
    if not (seeds := get_corpus(case.spec).seeds):
        return  # nothing tells which edits are valid
    yield from generate_simpler_cases(case.args, case.calls, has_constraints=True)
    with suppress(Exception):  # an edge case need not fit the schema
        schema = infer_arguments(pickle.loads(seeds))
        encoded = schema.encode(case.args)
        scalars: list[Any] = []
        schema.map_scalars(encoded, scalars.append)
        numbers = [scalar for scalar in scalars if type(scalar) is int] or [0, 1]
        characters = [scalar for scalar in scalars if type(scalar) is str]
        is_bounded = case.spec.kata.policy.constrained_inputs
        palette = Palette(Random(0), numbers, characters, 3, is_bounded)
        for _ in range(_MUTATION_COUNT):
            yield schema.decode(schema.mutate(encoded, palette))
