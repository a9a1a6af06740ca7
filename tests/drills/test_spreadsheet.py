import re

from dojo.drill import Budget, Drill, Script
from solutions.approaches.spreadsheet import RecomputingSpreadsheet
from tests.drills.support.guided_scripts import draw_value, guided_scripts, list_steps

CELL_PATTERN = r"([A-Z])([1-9][0-9]{0,3})"
CELLS = ["A9", "B9", "A10", "B10", "C9"]
VALUES = [0, 1, 2, 7, -3]
TERMS = [*CELLS, *CELLS, "0", "5", "12"]
RANGES = ["SUM(A9:B9)", "SUM(A9:A10)", "SUM(A9:B10)", "SUM(B8:C9)", "SUM(B10:B10)", "SUM(A10:C11)"]


def formulas_of(terms):
    def make_formula(rng):
        text = "".join(rng.choice("+-") + draw_value(rng, terms) for _ in range(rng.randint(1, 3)))
        return rng.choice([text, text[1:] + "+"]) if rng.random() < 0.15 else text[1:]

    return make_formula


LEVEL_1 = [
    *[("set_value", CELLS, VALUES), ("get_value", CELLS)] * 2,
    ("clear", CELLS),
    ("list_cells",),
]
LEVEL_2 = [*LEVEL_1, *[("set_formula", CELLS, formulas_of(TERMS)), ("get_value", CELLS)] * 4]
LEVEL_3 = [*LEVEL_2, *[("list_dependents", CELLS)] * 3]
LEVEL_4 = [*LEVEL_3, *[("set_formula", CELLS, formulas_of([*CELLS, *RANGES, "5"]))] * 4]


def find_cyclic_steps(steps):
    """Yield the index of each well-formed formula that would create a cycle."""
    sheet = RecomputingSpreadsheet()
    for index, (method, *args) in enumerate(steps):
        if method in ("set_value", "clear"):
            getattr(sheet, method)(*args)
        elif method == "set_formula" and all(split_terms(args[1])) and not sheet.set_formula(*args):
            yield index


def remove_cycles(script):
    cyclic = set(find_cyclic_steps(script.steps))
    return Script([step for index, step in enumerate(script.steps) if index not in cyclic])


def split_terms(formula):
    return re.split("[+-]", formula)


def make_chain(n):
    """Return the steps after which each of A3 to A{n} refers to the previous two cells."""
    return [("set_formula", f"A{row}", f"A{row - 1}-A{row - 2}") for row in range(3, n + 1)]


def unrelated_writes(n):
    """Writes to a cell with one dependent, between reads of the end of a long chain."""
    steps = [step for i in range(n) for step in [("set_value", "B1", i), ("get_value", f"A{n}")]]
    return Script(steps, before=[*make_chain(n), ("set_formula", "B2", "B1")])


def former_dependents(n):
    """Writes to a cell that many formulas referred to, before they were replaced."""
    before = [("set_formula", f"B{i + 1}", text) for text in ("A1", "C1") for i in range(n)]
    return Script([("set_value", "A1", i) for i in range(n)], before=before)


def shared_references(n):
    """Writes to the start of a chain in which each cell refers to the previous two."""
    steps = [step for i in (1, 2) for step in [("set_value", "A2", i), ("get_value", f"A{n}")]]
    return Script(steps, before=make_chain(n))


def count_affected_terms(script):
    is_chain_affected = script.steps[0][1] == "A2"
    return {"d": 2 * len(script.before) if is_chain_affected else 2}


class SpreadsheetDrill(Drill):
    oracle = RecomputingSpreadsheet
    draws = 60

    def allows(self, script):
        steps = list_steps(script)
        return (
            len(steps) <= 100_000
            and all(self.is_allowed_call(*step) for step in steps)
            and (self.level == 4 or not any(True for _ in find_cyclic_steps(steps)))
        )

    def is_allowed_call(self, method, cell="A1", content=0):
        if not re.fullmatch(CELL_PATTERN, cell):
            return False
        if method == "set_formula":
            return len(content) <= 200 and all(map(self.is_allowed_term, split_terms(content)))
        return abs(content) <= 10**9

    def is_allowed_term(self, term):
        if re.fullmatch("0|[1-9][0-9]*", term):
            return int(term) <= 10**9
        if match := re.fullmatch(rf"SUM\({CELL_PATTERN}:{CELL_PATTERN}\)", term):
            left, top, right, bottom = match.groups()
            width, height = ord(right) - ord(left) + 1, int(bottom) - int(top) + 1
            return self.level == 4 and width >= 1 and 1 <= width * height <= 100
        return not term or bool(re.fullmatch(CELL_PATTERN, term))


class TestValues(SpreadsheetDrill):
    inputs = guided_scripts(RecomputingSpreadsheet, LEVEL_1)
    edges = {
        "the corners of the sheet": Script(
            [("set_value", cell, 1) for cell in ("Z9999", "A9999", "Z1", "A1")] + [("list_cells",)]
        ),
    }


class TestFormulas(SpreadsheetDrill):
    level = 2
    inputs = guided_scripts(RecomputingSpreadsheet, LEVEL_2).map(remove_cycles)
    edges = {
        "missing terms": Script(
            [("set_formula", "A1", text) for text in ("", "-1", "+1", "B1+", "B1+-2", "1--2", "-")]
            + [("list_cells",)]
        ),
        "one name is a prefix of another": Script(
            [("set_value", "A1", 2), ("set_value", "A10", 7)]
            + [("set_formula", "B1", "A1+A10"), ("get_value", "B1")]
        ),
        "a reference is reversed": Script(
            [("set_formula", "A1", "B1"), ("set_value", "A1", 1), ("set_formula", "B1", "A1")]
            + [("set_value", "A1", 2), ("get_value", "B1")]
        ),
        "paths of different lengths": Script(
            [("set_formula", "D1", "A1+C1"), ("set_formula", "C1", "B1")]
            + [("set_formula", "B1", "A1"), ("set_formula", "E1", "D1")]
            + [("get_value", "E1"), ("set_value", "A1", 1), ("get_value", "E1")]
        ),
    }


class TestDependents(SpreadsheetDrill):
    level = 3
    inputs = guided_scripts(RecomputingSpreadsheet, LEVEL_3).map(remove_cycles)
    edges = {
        "references that cancel": Script(
            [("set_formula", "B1", "A1-A1"), ("list_dependents", "A1")]
        ),
    }
    time = Budget(
        on=[unrelated_writes, former_dependents, shared_references],
        sizes=(8, 96),
        variables=count_affected_terms,
    )


class TestCyclesAndRanges(SpreadsheetDrill):
    level = 4
    inputs = guided_scripts(RecomputingSpreadsheet, LEVEL_4)
    edges = {
        "a rejected formula keeps the old references": Script(
            [("set_formula", "A1", "B1"), ("set_formula", "A1", "C1+A1"), ("set_value", "B1", 1)]
            + [("get_value", "A1"), ("list_dependents", "C1")]
        ),
        "a long cycle": Script([*make_chain(9), ("set_formula", "A1", "A9"), ("list_cells",)]),
        "the columns S, U and M": Script(
            [("set_value", "S1", 1), ("set_value", "U1", 2), ("set_value", "M1", 4)]
            + [("set_formula", "A1", "S1-SUM(S1:U1)+SUM(M1:M1)"), ("get_value", "A1")]
        ),
    }
