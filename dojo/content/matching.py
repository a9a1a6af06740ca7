"""Find the kata that a file of old answers is for, from its path and its contents."""

import ast
import re
from pathlib import PurePath

from dojo.content import catalog, definitions, stubs
from dojo.content.catalog import Kata

# `0001-two-sum`, `1.two-sum`, `[1]Two Sum`, `lc_1`, or a bare `1`.
_NUMBERED_NAME = re.compile(r"(?i)(?:leetcode|lc|problem|p|q)?[\W_]*(\d{1,4})(?:[\W_]+(.*))?")
_PLUGIN_HEADER = re.compile(r"@lc app=\S+ id=(\d+)")
_PROBLEM_URL = re.compile(r"(?:leetcode\.c\w+|neetcode\.io)/problems/([\w-]+)")


class NoMatch(Exception):
    """Its message is the reason."""


def match_file(path: PurePath, text: str, tree: ast.Module | None) -> Kata:
    """Try the editor plug-in's header, the slug, the number, and last the method's name.

    A method's name is not enough where the path names another problem: variants share names.
    """
    by_number = {kata.leetcode: kata for kata in catalog.get_katas().values()}
    candidates = _match_members(tree) if tree else []
    if header := _PLUGIN_HEADER.search(text):
        return _require_number(by_number, int(header[1]))
    names = [path.name.partition(".py")[0], path.parent.name]
    numbered = [match for name in names if (match := _NUMBERED_NAME.fullmatch(name))]
    slugs = [*map(_slugify, [*names, *(match[2] or "" for match in numbered)])]
    slugs += _PROBLEM_URL.findall(text)[:1]
    named = [kata for slug in slugs if not slug.isdecimal() and (kata := catalog.get_kata(slug))]
    if kata := next((each for each in named if each in candidates), None):
        return kata
    for match in numbered:
        if by_number.get(int(match[1])) in candidates:
            return by_number[int(match[1])]
    # LeetCode's `binary-search` is also the name of a directory of many problems.
    if named and not candidates:
        return named[0]
    if titled := next((match for match in numbered if "-" in (match[2] or "")), None):
        if not candidates or len(titled[1]) > 2 or _is_variant(slugs, candidates):
            return _require_number(by_number, int(titled[1]))
    if _is_variant(slugs, candidates):
        raise NoMatch("it is a variant of a problem that has a kata")
    if len(candidates) > 1:
        raise NoMatch(f"it could be {' or '.join(kata.name for kata in candidates)}")
    if not candidates:
        raise NoMatch("no kata has its name, number or methods")
    return candidates[0]


def _require_number(by_number: dict[int | None, Kata], number: int) -> Kata:
    if number not in by_number:
        raise NoMatch(f"problem {number} has no kata")
    return by_number[number]


def _slugify(name: str) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", name)
    return "-".join(re.findall(r"[a-z0-9]+", re.sub(r"[(),']", "", words.lower())))


def _is_variant(slugs: list[str], katas: list[Kata]) -> bool:
    """Whether a slug extends that of a kata, as `house-robber-iii` does."""
    suffix = r"-(i{2,3}|iv|vi{0,3}|with-.+)"
    patterns = [re.escape(kata.slug) + suffix for kata in katas if kata.slug]
    return any(re.fullmatch(pattern, slug) for pattern in patterns for slug in slugs)


def _match_members(tree: ast.Module) -> list[Kata]:
    """Return the interview problems whose every member is defined, under either of its names."""
    defined = {part for name, _ in definitions.iter_functions(tree) for part in name.split(".")}
    return [
        kata
        for kata in catalog.get_groups()["coding"]
        # The manifest rules out most katas, whose solutions then need not be parsed.
        if not kata.usual_names or defined & {*kata.usual_names, *kata.usual_names.values()}
        if all(
            defined & {name, kata.usual_names.get(name)}
            for member in stubs.list_required_members(kata)
            if (name := member.rpartition(".")[2]) != "__init__"
        )
    ]
