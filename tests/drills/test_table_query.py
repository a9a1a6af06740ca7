from inspect import signature

from dojo.drill import Budget, Drill, Script
from solutions.approaches.table_query import ScanningDatabase
from tests.drills.support.arrays import is_valid_string
from tests.drills.support.guided_scripts import guided_scripts, list_steps

OPERATORS = ["=", "!=", "<", "<=", ">", ">="]
FUNCTIONS = ["count", "sum", "min", "max"]
ORDERS = ["asc", "desc"]
TABLES = "tttttu"
COLUMNS = ["a", "a", "b", "b", "id"]
ROW_IDS = range(7)
VALUES = [-1, 0, 0, 1, 1, 2]
SELECTIONS = [["id", "a", "b"], ["b", "a"], ["id"], ["a"]]


def make_row(rng):
    return {column: rng.choice([*VALUES, None]) for column in "ab" if rng.random() < 0.8}


def conditions_of(operators, counts):
    return lambda rng: [
        (rng.choice(COLUMNS), rng.choice(operators), rng.choice(VALUES))
        for _ in range(rng.choice(counts))
    ]


def make_order(rng):
    return [(rng.choice(COLUMNS), rng.choice(ORDERS)) for _ in range(rng.choice([0, 1, 1, 2, 2]))]


def list_filter_calls(conditions):
    return [
        *[("select_where", TABLES, SELECTIONS, conditions)] * 3,
        ("update_where", TABLES, conditions, make_row),
        ("delete_where", TABLES, conditions),
    ]


INSERT = ("insert", TABLES, make_row)
FEW_CONDITIONS = conditions_of(OPERATORS, [0, 0, 1])
LEVEL_1 = [
    *[INSERT] * 3,
    ("update", TABLES, ROW_IDS, make_row),
    ("delete", TABLES, ROW_IDS),
    ("select", TABLES, SELECTIONS),
]
LEVEL_2 = [*LEVEL_1, INSERT, *list_filter_calls(conditions_of(OPERATORS, [0, 1, 1, 1, 2]))]
REPORTS = [
    ("select_ordered", TABLES, SELECTIONS, FEW_CONDITIONS, make_order, [0, 1, 2, 9, 9]),
    ("aggregate", TABLES, FEW_CONDITIONS, COLUMNS, FUNCTIONS, COLUMNS),
]
LEVEL_3 = [*LEVEL_2, *[INSERT, INSERT, *REPORTS] * 4]
LEVEL_4 = [
    *LEVEL_1 * 2,
    *REPORTS,
    *list_filter_calls(conditions_of(["="] * 9 + OPERATORS, [1, 1, 2])) * 2,
    *[INSERT, ("create_index", TABLES, COLUMNS), ("join", TABLES, COLUMNS, TABLES, COLUMNS)] * 3,
]


def insert_rows(values, table="t"):
    return [("insert", table, {"a": value, "b": 0}) for value in values]


def write_rows(n):
    ids = sorted(range(1, n + 1), key=lambda i: abs(i - n // 2))
    return [step for i in ids for step in [("update", "t", i, {"a": 1}), ("delete", "t", i)]]


def writes_by_id(n):
    """Many rows that are inserted, and then updated and deleted from the middle outward."""
    return Script(insert_rows([0] * n) + write_rows(n))


def indexed_writes(n):
    """Writes by id to many rows that have the same value in an indexed column."""
    return Script(write_rows(n), before=[("create_index", "t", "a"), *insert_rows([0] * n)])


def indexed_queries(n):
    """Calls of each kind whose second condition selects one row through an index."""
    steps = []
    for value in range(8):
        conditions = [("b", "=", 0), ("a", "=", value)]
        steps += [
            ("select_where", "t", ["id"], conditions),
            ("select_ordered", "t", ["id"], conditions, [("b", "asc")], 1),
            ("aggregate", "t", conditions, "b", "count", "a"),
            ("update_where", "t", conditions, {"c": 1}),
            ("delete_where", "t", conditions),
            ("select_where", "t", ["id"], conditions),
        ]
    first_query = ("select_where", "t", ["id"], [("a", "=", 0)])  # an index may be built lazily
    return Script(steps, before=[*insert_rows(range(n)), ("create_index", "t", "a"), first_query])


def one_to_one_join(n):
    """A join of two tables without indexes, in which each row has one match."""
    before = insert_rows(range(n)) + insert_rows(reversed(range(n)), "u")
    return Script([("join", "t", "a", "u", "a")], before=before)


def is_name(value):
    return isinstance(value, str) and is_valid_string(value, (1, 20))


def is_integer(value):
    return type(value) is int and abs(value) <= 10**9


def is_row(row):
    return len(row) <= 10 and all(
        is_name(column) and column != "id" and (value is None or is_integer(value))
        for column, value in row.items()
    )


def is_condition(condition):
    column, operator, value = condition
    return is_name(column) and operator in OPERATORS and is_integer(value)


def is_ordering(ordering):
    column, order = ordering
    return is_name(column) and order in ORDERS


def validate_items(is_item):
    return lambda items: len(items) <= 10 and all(map(is_item, items))


VALIDATORS = {  # by parameter; any other is a name
    "row": is_row,
    "changes": is_row,
    "row_id": is_integer,
    "limit": lambda limit: is_integer(limit) and limit >= 0,
    "function": lambda function: function in FUNCTIONS,
    "columns": validate_items(is_name),
    "conditions": validate_items(is_condition),
    "order_by": validate_items(is_ordering),
}
METHOD_VALIDATORS = {
    name: [VALIDATORS.get(parameter, is_name) for parameter in signature(method).parameters][1:]
    for name, method in vars(ScanningDatabase).items()
    if not name.startswith("_")
}


class DatabaseDrill(Drill):
    oracle = ScanningDatabase
    draws = 60

    def allows(self, script):
        steps = list_steps(script)
        return len(steps) <= 100_000 and all(
            is_valid(arg)
            for method, *args in steps
            for is_valid, arg in zip(METHOD_VALIDATORS[method], args)
        )


class TestRows(DatabaseDrill):
    inputs = guided_scripts(ScanningDatabase, LEVEL_1)
    edges = {
        "no columns, and a repeated column": Script(
            [("insert", "t", {}), ("select", "t", []), ("select", "t", ["id", "a", "id"])]
        ),
    }
    time = Budget(on=[writes_by_id], sizes=(16, 256))

    def test_arguments_are_copied(self, kata):
        with kata.metered() as code:
            db, row = code.Database(), {"a": 1}
            db.insert("t", row)
            row["a"] = 2
            db.insert("t", row)
            result = db.select("t", ["id", "a"])
        assert [*map(tuple, result)] == [(1, 1), (2, 2)], (
            "`insert` stores the caller's dict: changing it after the call changed the row"
        )


class TestFilters(DatabaseDrill):
    level = 2
    inputs = guided_scripts(ScanningDatabase, LEVEL_2)
    edges = {
        "each operator": Script(
            insert_rows([-1, 0, 1, None])
            + [("select_where", "t", ["a"], [("a", operator, 0)]) for operator in OPERATORS]
        ),
        "two conditions on one column": Script(
            [*insert_rows([1, 2, 3]), ("delete_where", "t", [("a", ">", 1), ("a", "<", 3)])]
        ),
    }


class TestOrderAndGroups(DatabaseDrill):
    level = 3
    inputs = guided_scripts(ScanningDatabase, LEVEL_3)
    edges = {
        "extreme values and NULL": Script(
            insert_rows([None, 10**9, -(10**9), 9, 10])
            + [("select_ordered", "t", ["id"], [], [("a", order)], 9) for order in ORDERS]
            + [("aggregate", "t", [], "a", "count", "id")]
        ),
    }


class TestIndexesAndJoins(DatabaseDrill):
    level = 4
    inputs = guided_scripts(ScanningDatabase, LEVEL_4)
    edges = {
        "an index is created twice, and an earlier row joins a bucket": Script(
            [*insert_rows([1, *[2] * 7, 0]), *[("create_index", "t", "a")] * 2]
            + [("update", "t", 1, {"a": 0}), ("select_where", "t", ["id"], [("a", "=", 0)])]
            + [("join", "t", "b", "t", "a")]
        ),
        "an update changes the indexed column that it filters on": Script(
            [("create_index", "t", "a"), *insert_rows([0, 0, 1])]
            + [("update_where", "t", [("a", "=", 0)], {"a": 1})]
            + [("delete_where", "t", [("a", "=", value)]) for value in (0, 1, 1)]
        ),
    }
    time = [
        Budget(on=[indexed_queries, indexed_writes], sizes=(16, 256), variables=lambda _: {"k": 2}),
        Budget("n log n", on=[one_to_one_join], sizes=(16, 256)),
    ]
