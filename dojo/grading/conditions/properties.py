"""The properties of an input, each as a clause that can follow "fails only when"."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from inspect import signature
from itertools import combinations, groupby, pairwise
from typing import Any

from dojo.checks.cases import Case
from dojo.grading.conditions import structures
from dojo.grading.conditions.structures import select_true
from dojo.values.calls import Call, Calls, Shown
from dojo.values.nodes import find_reachable_nodes, get_node_fields, get_node_value, is_node

_RESULT_NAME = "the expected result"
_NUMBER_TYPES = {int, float}
_SEQUENCE_TYPES = (list, tuple, str)
_MAX_SUBSTRING_ALPHABET = 12


def list_properties(case: Case) -> list[str]:
    """Return the clauses that are true of `case`, without duplicates."""
    solution, first = case.spec.kata.import_solution(), case.calls[0]
    arguments = dict(_name_arguments(solution, first))
    key = arguments.get("key")
    if callable(key := key.value if isinstance(key, Shown) else key) and "items" in arguments:
        arguments["map(key, items)"] = [*map(key, arguments.pop("items"))]
    clauses = [*_describe_relations(arguments)]
    for name, value in arguments.items():
        clauses += _describe_value(name, value)
    if case.script:
        clauses += _describe_calls(getattr(solution, first.name), case.calls[1:], arguments)
    elif case.expected.error:
        clauses.append(f"{type(case.expected.error).__name__} is expected")
    elif case.spec.returns_value(case.spec.target):
        clauses += _describe_result(case.expected.result, arguments)
    return [*dict.fromkeys(clauses)]


def measure_size(case: Case) -> int:
    """Count the items, characters and nodes. If the arguments are all ints, add their values."""
    arguments = [argument for call in case.calls for argument in call.args]
    if case.script:
        return len(case.calls)
    if all(type(argument) is int for argument in arguments):
        return sum(map(abs, arguments))
    return sum(_count_items(each) for each in arguments if type(each) not in _NUMBER_TYPES)


def _count_items(value: Any) -> int:
    if type(value) is Call:
        return _count_items(value.args)
    if type(value) is dict:
        return _count_items([*value.items()])
    if type(value) in (list, tuple):
        return sum(map(_count_items, value))
    if is_node(value):
        return len(find_reachable_nodes([value])[0])
    return len(value) if type(value) is str else getattr(value, "size", 1)


@cache
def _get_parameter_names(function: Any) -> list[str]:
    return [name for name in signature(function).parameters if name != "self"]


def _name_arguments(namespace: Any, call: Call) -> Iterator[tuple[str, Any]]:
    names = _get_parameter_names(getattr(namespace, call.name))
    for name, value in (*zip(names, call.args), *call.kwargs.items()):
        yield from _name_arguments(namespace, value) if type(value) is Call else [(name, value)]


def _is_numbers(value: Any) -> bool:
    return type(value) in (list, tuple) and {*map(type, value)} <= _NUMBER_TYPES


def _get_node_values(root: Any) -> list[Any]:
    return [*map(get_node_value, find_reachable_nodes([root])[0])]


def _describe_value(name: str, value: Any) -> Iterator[str]:
    if value is None or type(value) is bool:
        yield f"{name} is {value}"
    elif type(value) in _NUMBER_TYPES:
        yield from _describe_number(name, value)
    elif type(value) in _SEQUENCE_TYPES:
        yield from _describe_length(name, len(value))
        yield from _describe_sequence(name, value) if value else ()
    elif type(value) is dict:
        yield from _describe_length(name, len(value))
        yield from structures.describe_adjacency(name, value)
    elif is_node(value):
        values = _get_node_values(value)
        yield from structures.describe_nodes(name, value)
        yield from _describe_length(name, len(values), "node")
        if _is_numbers(values):
            yield from _describe_numbers(name, values)
            yield from _describe_order(name, values) if "next" in get_node_fields(value) else ()
    elif getattr(value, "ndim", 0):  # a NumPy array
        # Random floats are distinct and nonzero, so a negated clause would describe any array.
        clauses = _describe_numbers(name, value.ravel().tolist()) if value.size else ()
        yield from (clause for clause in clauses if " no " not in clause)
        yield from structures.describe_shape(name, *value.shape) if value.ndim == 2 else ()
        yield f"{name} is {value.ndim}-dimensional"
        yield f"{name} has dtype {value.dtype}"


def _describe_number(name: str, number: float) -> Iterator[str]:
    yield from select_true(
        name,
        {
            f"is {number}": number in (-1, 0, 1, 2),
            "is negative": number < 0,
            "is not 0": number != 0,
            "is greater than 1": number > 1,
        },
    )
    if type(number) is int:
        yield f"{name} is {'odd' if number % 2 else 'even'}"
        yield from select_true(
            name,
            {
                "is a power of 2": number > 0 and number.bit_count() == 1,
                "is not a power of 2": number > 0 and number.bit_count() > 1,
                "is at least 2**31": number >= 2**31,
            },
        )


def _describe_length(name: str, length: int, unit: str = "") -> Iterator[str]:
    if length == 0:
        yield f"{name} is empty"
    elif length <= 2:
        yield f"{name} has " + (f"a {unit} count of {length}" if unit else f"length {length}")
    parity = "odd" if length % 2 else "even"
    yield f"{name} has an {parity} " + (f"number of {unit}s" if unit else "length")


def _describe_sequence(name: str, items: Sequence[Any]) -> Iterator[str]:
    item_types = {*map(type, items)}
    if type(items) is str:
        yield from _describe_text(name, items)
    elif item_types <= _NUMBER_TYPES:
        yield from _describe_numbers(name, items)
        yield from _describe_order(name, items)
    elif item_types == {str}:
        yield from _describe_words(name, items)
    elif item_types <= {list, tuple}:
        yield from _describe_rows(name, items)
    elif all(item is None or is_node(item) for item in items):
        yield from _describe_rows(name, [*map(_get_node_values, items)])


def _describe_duplicates(name: str, items: Sequence[Any], unit: str) -> Iterator[str]:
    counts = sorted(Counter(items).values(), reverse=True)
    return select_true(
        name,
        {
            f"has a repeated {unit}": counts[0] > 1,
            f"has no repeated {unit}": counts[0] == 1,
            f"has a {unit} that occurs 3 or more times": counts[0] > 2,
            f"has only one distinct {unit}": len(counts) == 1,
            f"has a tie for the most frequent {unit}": counts[:1] == counts[1:2],
        },
    )


def _describe_numbers(name: str, numbers: Sequence[float]) -> Iterator[str]:
    low, high = min(numbers), max(numbers)
    yield from _describe_duplicates(name, numbers, "value")
    yield from select_true(
        name,
        {
            "contains 0": 0 in numbers,
            "contains no 0": 0 not in numbers,
            "contains more than one 0": numbers.count(0) > 1,
            "contains -1": -1 in numbers,
            "contains a negative number": low < 0,
            "contains several negative numbers": sum(number < 0 for number in numbers) > 1,
            "contains only negative numbers": high < 0,
            "contains no positive number": high <= 0,
            "contains both positive and negative numbers": low < 0 < high,
            "contains a number and its negation": bool({*numbers} & {-x for x in numbers if x}),
            "contains a number with several digits": max(high, -low) >= 10,
            "contains a number of magnitude 1,000 or more": max(high, -low) >= 1000,
            "contains a number of magnitude 2**31 - 1 or more": max(high, -low) >= 2**31 - 1,
            "has a repeated maximum": numbers.count(high) > 1,
            "has a repeated minimum": numbers.count(low) > 1,
            "has an odd sum": sum(numbers) % 2 == 1,
        },
    )


def _describe_order(name: str, items: Sequence[Any]) -> Iterator[str]:
    low, high = min(items), max(items)
    directions = [is_up for is_up, _ in groupby(a < b for a, b in pairwise(items) if a != b)]
    return select_true(
        name,
        {
            "is sorted": False not in directions,
            "is not sorted": False in directions,
            "is in descending order": True not in directions,
            "is not monotonic": len(directions) > 1,
            "has equal adjacent items": any(a == b for a, b in pairwise(items)),
            "starts with 0": items[0] == 0,
            "ends with 0": items[-1] == 0,
            "starts with its minimum": items[0] == low,
            "starts with its maximum": items[0] == high,
            "ends with its minimum": items[-1] == low,
            "ends with its maximum": items[-1] == high,
            "does not start with its minimum": items[0] != low,
            "does not end with its maximum": items[-1] != high,
            "has its maximum before its minimum": items.index(high) < items.index(low),
        },
    )


def _describe_characters(name: str, text: str) -> Iterator[str]:
    characters = dict.fromkeys(text)
    # Shrinking turns any letter into one of the first, so these would only be a coincidence.
    yield from (f"{name} contains {each!r}" for each in characters if each not in "abc")
    yield from select_true(
        name,
        {
            "contains a digit": any(map(str.isdigit, characters)),
            "contains a letter": any(map(str.isalpha, characters)),
            "contains an uppercase letter": any(map(str.isupper, characters)),
            "contains a non-alphanumeric character": not all(map(str.isalnum, characters)),
            "contains a non-ASCII character": not text.isascii(),
        },
    )


def _describe_text(name: str, text: str) -> Iterator[str]:
    yield from _describe_characters(name, text)
    yield from _describe_duplicates(name, text, "character")
    odd_count = sum(count % 2 for count in Counter(text).values())
    runs = [character for character, _ in groupby(text)]
    yield from select_true(
        name,
        {
            "has a character with an odd count": odd_count > 0,
            "has several characters with an odd count": odd_count > 1,
            "is a palindrome": text == text[::-1],
            "is not a palindrome": text != text[::-1],
            "has equal adjacent characters": len(runs) < len(text),
            "repeats a character after a different one": len(set(runs)) < len(runs),
            "has adjacent digits": any((a + b).isdigit() for a, b in pairwise(text)),
            "starts and ends with the same character": text[0] == text[-1],
            f"starts with {text[0]!r}": not text[0].isalpha(),
            f"ends with {text[-1]!r}": not text[-1].isalpha(),
        },
    )
    if len(set(text)) <= _MAX_SUBSTRING_ALPHABET:
        yield from (f"{name} contains {a + b!r}" for a, b in pairwise(text) if not a.isalpha())


def _has_prefix_pair(words: Iterable[str]) -> bool:
    return any(b.startswith(a) for a, b in pairwise(sorted(set(words))))


def _describe_words(name: str, words: Sequence[str]) -> Iterator[str]:
    yield from _describe_characters(f"a string in {name}", "".join(words))
    yield from _describe_duplicates(name, words, "string")
    distinct = set(words)
    anagram_keys = {"".join(sorted(word)) for word in distinct}
    yield from select_true(
        name,
        {
            "contains the empty string": "" in words,
            "has strings of different lengths": len({*map(len, words)}) > 1,
            "has a string with a repeated character": any(len(set(w)) < len(w) for w in words),
            "has a string of length 10 or more": max(map(len, words)) >= 10,
            "has a string that is a prefix of another": _has_prefix_pair(words),
            "has two strings that are anagrams": len(anagram_keys) < len(distinct),
        },
    )


def _describe_rows(name: str, rows: Sequence[Sequence[Any]]) -> Iterator[str]:
    cells = [cell for row in rows for cell in row]
    if not all(rows):
        yield f"{name} contains an empty list"
    if not cells or not ({*map(type, cells)} == {str} or _is_numbers(cells)):
        return
    if _is_numbers(cells):
        yield from _describe_numbers(name, cells)
    if len({*map(tuple, rows)}) < len(rows):
        yield f"{name} contains two equal lists"
    if len({*map(len, rows)}) == 1:
        yield from structures.describe_table(name, rows)
    elif type(cells[0]) is str:
        yield from _describe_duplicates(name, cells, "string")


def _describe_relations(arguments: Mapping[str, Any]) -> Iterator[str]:
    values: dict[str, Any] = {
        name: _get_node_values(value) if is_node(value) else value
        for name, value in arguments.items()
    }
    for (a_name, a), (b_name, b) in combinations(values.items(), 2):
        if type(a) in _NUMBER_TYPES and type(b) in _NUMBER_TYPES:
            yield from _compare(a_name, a, b_name, b)
        elif type(a) in _SEQUENCE_TYPES and type(b) in _NUMBER_TYPES:
            yield from _relate_number(b_name, b, a_name, a)
        elif type(a) in _NUMBER_TYPES and type(b) in _SEQUENCE_TYPES:
            yield from _relate_number(a_name, a, b_name, b)
        elif type(a) in _SEQUENCE_TYPES and type(b) in _SEQUENCE_TYPES:
            yield from _relate_sequences(a_name, a, b_name, b)
    yield from structures.describe_related_structures(arguments)


def _compare(a_name: str, a: float, b_name: str, b: float) -> Iterator[str]:
    yield f"{a_name} {'equals' if a == b else 'is less than' if a < b else 'exceeds'} {b_name}"
    if a != b:
        yield f"{a_name} differs from {b_name}"


def _relate_number(name: str, number: float, items_name: str, items: Any) -> Iterator[str]:
    if number == len(items):
        yield f"{name} equals the length of {items_name}"
    if items and _is_numbers(items):
        yield from select_true(
            name,
            {
                f"is in {items_name}": number in items,
                f"is not in {items_name}": number not in items,
                f"is the first item of {items_name}": number == items[0],
                f"is the last item of {items_name}": number == items[-1],
                f"is not the first item of {items_name}": number != items[0] and number in items,
                f"is not the last item of {items_name}": number != items[-1] and number in items,
                f"is twice an item of {items_name}": any(2 * item == number for item in items),
                f"exceeds every item of {items_name}": number > max(items),
                f"is less than every item of {items_name}": number < min(items),
            },
        )


def _relate_sequences(a_name: str, a: Any, b_name: str, b: Any) -> Iterator[str]:
    if type(a) is str and type(b) is str or _is_numbers(a) and _is_numbers(b):
        yield from select_true(
            f"{a_name} and {b_name}",
            {
                "have the same length": len(a) == len(b),
                "have different lengths": len(a) != len(b),
                "have the same items in the same order": a == b,
                "have the same set of items": set(a) == set(b),
                "have an item in common": not set(a).isdisjoint(b),
                "have no item in common": set(a).isdisjoint(b),
            },
        )
        if len(a) != len(b):
            yield f"{a_name} is {'longer' if len(a) > len(b) else 'shorter'} than {b_name}"
    elif type(a) is str and {*map(type, b)} <= {str}:
        yield f"{a_name} is {'in' if a in b else 'not in'} {b_name}"


def _describe_result(result: Any, arguments: Mapping[str, Any]) -> Iterator[str]:
    if result is None or type(result) is bool or type(result) is int and result in (-1, 0, 1):
        yield f"{_RESULT_NAME} is {result}"
    elif type(result) in _NUMBER_TYPES and result < 0:
        yield f"{_RESULT_NAME} is negative"
    elif type(result) in _SEQUENCE_TYPES and len(result) <= 2:
        yield f"{_RESULT_NAME} " + (f"has length {len(result)}" if result else "is empty")
    if type(result) in _SEQUENCE_TYPES and result:
        yield f"{_RESULT_NAME} is not empty"
    elif type(result) is int and result:
        yield f"{_RESULT_NAME} is not 0"
    if type(result) is int and result > 1:
        yield f"{_RESULT_NAME} is greater than 1"
    elif type(result) is list and len(result) > 1:
        yield f"{_RESULT_NAME} has several items"
    for name, value in arguments.items():
        if type(result) is int and type(value) in _SEQUENCE_TYPES:
            yield from _relate_number(_RESULT_NAME, result, name, value)
        elif type(result) is str and type(value) is str:
            yield from select_true(
                _RESULT_NAME,
                {
                    f"is a prefix of {name}": value.startswith(result),
                    f"is a suffix of {name}": value.endswith(result),
                    f"is longer than {name}": len(result) > len(value),
                },
            )
    if type(result) is str and result:
        yield f"{_RESULT_NAME} has an {'odd' if len(result) % 2 else 'even'} length"


def _describe_calls(cls: type, calls: Calls, settings: Mapping[str, Any]) -> Iterator[str]:
    """Only patterns that later calls cannot undo, since a script stops at its first failure."""
    columns: dict[tuple[str, str], list[Any]] = {}
    for call in calls:
        for name, value in _name_arguments(cls, call):
            columns.setdefault((call.name, name), []).append(value)
    for (method, name), column in columns.items():
        yield from _describe_method_arguments(method, name, column, settings)
    yield from _describe_call_order(call.name for call in calls)
    yield from _describe_prefix_calls(calls)
    previous_names: dict[Any, dict[str, None]] = {}  # by the first argument
    for call in calls:
        if call.args and type(key := call.args[0]) in (int, str):
            parameter = _get_parameter_names(getattr(cls, call.name))[0]
            for name in previous_names.setdefault(key, {}):
                yield f"{call.name} follows {name} with the same {parameter}"
            previous_names[key][call.name] = None


def _describe_method_arguments(
    method: str, name: str, values: Sequence[Any], settings: Mapping[str, Any]
) -> Iterator[str]:
    if {*map(type, values)} == {str}:
        yield from _describe_characters(f"some {name} passed to {method}", "".join(values))
        predicates = {f"a {name} that is a prefix of another": _has_prefix_pair(values)}
    elif _is_numbers(values):
        predicates = {
            f"{name} = 0": 0 in values,
            f"a negative {name}": min(values) < 0,
            f"a {name} of magnitude 1,000 or more": max(map(abs, values)) >= 1000,
            f"a smaller {name} after a larger one": [*values] != sorted(values),
            f"a larger {name} after a smaller one": [*values] != sorted(values, reverse=True),
        }
    else:
        return
    distinct_count = len(set(values))
    predicates[f"the same {name} twice"] = distinct_count < len(values)
    for setting, limit in settings.items():
        if type(limit) is int:
            predicates[f"more than {setting} distinct values of {name}"] = distinct_count > limit
    yield from select_true(f"{method} receives", predicates)


def _describe_prefix_calls(calls: Calls) -> Iterator[str]:
    strings = [
        (call.name, call.args[0]) for call in calls if call.args and type(call.args[0]) is str
    ]
    for (earlier_method, earlier), (method, later) in combinations(strings, 2):
        # In a search pattern, a dot matches any character.
        if len(later) < len(earlier) and all(a in (b, ".") for a, b in zip(later, earlier)):
            yield f"{method}'s argument matches a proper prefix of one passed to {earlier_method}"
        elif len(later) > len(earlier) and later.startswith(earlier):
            yield f"{method} receives an extension of a string passed to {earlier_method}"


def _describe_call_order(names: Iterable[str]) -> Iterator[str]:
    subsequences: dict[tuple[str, ...], None] = {(): None}
    for name in names:
        subsequences |= {(*each, name): None for each in subsequences if len(each) < 3}
    for each in filter(None, subsequences):
        yield f"the calls include {', then '.join(each)}"
