from dojo.drill import Budget, Drill, Script
from solutions.approaches.order_book import SortingOrderBook
from tests.drills.support.guided_scripts import guided_scripts, list_steps

MAXIMUM = 10**9
IDS = range(1, 8)
SIDES = ["buy", "sell"]
PRICES = [9, 10, 10, 11]
QUANTITIES = range(1, 5)

LEVEL_1 = [
    ("place_limit", IDS, ["buy"], [8, 9, 9, 10], QUANTITIES),
    ("place_limit", IDS, ["sell"], [10, 11, 11, 12], QUANTITIES),
    ("place_limit", IDS, SIDES, range(8, 13), range(1, 9)),
    ("get_remaining", IDS),
]
LEVEL_2 = [*LEVEL_1, ("cancel", IDS), *[("amend", IDS, PRICES, QUANTITIES)] * 2]
LEVEL_3 = [
    *LEVEL_1,
    *LEVEL_2,
    ("place_market", SIDES, range(1, 7)),
    *[("place_fill_or_kill", SIDES, range(8, 13), range(1, 7))] * 2,
]
LEVEL_4 = [*LEVEL_3, *[("get_depth", SIDES, [0, 1, 2, 2, 5])] * 5]


def make_sells(prices, quantity=3):
    return [("place_limit", i, "sell", price, quantity) for i, price in enumerate(prices, 1)]


def small_buys(n):
    """Small buys against many sells that rest at one price."""
    buys = [("place_limit", n + 1, "buy", 10, 1)] * n
    return Script(buys, before=make_sells([10] * n, quantity=MAXIMUM))


def cancellations(n):
    """Many orders at one price that are amended and canceled, from the middle outward."""
    ids = sorted(range(1, n + 1), key=lambda i: abs(i - n // 2))
    steps = [step for i in ids for step in [("amend", i, 10, 2), ("cancel", i)]]
    return Script(steps, before=make_sells([10] * n))


def make_depth_queries(prices):
    steps = [("place_limit", MAXIMUM, "buy", 1, 1), ("get_depth", "sell", 2)] * len(prices)
    return Script(steps, before=make_sells(prices, quantity=MAXIMUM))


def many_price_levels(n):
    """The best 2 of many price levels, between small trades."""
    return make_depth_queries(range(1, n + 1))


def long_queues(n):
    """The best 2 price levels, each with many orders, between small trades."""
    return make_depth_queries([1, 2] * (n // 2))


def canceled_price_levels(n):
    """The best 2 price levels, after many better ones were canceled."""
    before = make_sells(range(1, n + 3)) + [("cancel", i) for i in range(1, n + 1)]
    return Script([("get_depth", "sell", 2)] * n, before=before)


class OrderBookDrill(Drill):
    oracle = SortingOrderBook
    draws = 60

    def allows(self, script):
        steps = list_steps(script)
        return len(steps) <= 100_000 and all(is_allowed_call(*step) for step in steps)


def is_allowed_call(method, *args):
    minimum = 0 if method == "get_depth" else 1
    return all(arg in SIDES if isinstance(arg, str) else minimum <= arg <= MAXIMUM for arg in args)


class TestLimitOrders(OrderBookDrill):
    inputs = guided_scripts(SortingOrderBook, LEVEL_1)
    edges = {
        "the maximum quantity, across the whole range of prices": Script(
            [*make_sells([MAXIMUM, 1], MAXIMUM - 1), ("place_limit", 3, "buy", MAXIMUM, MAXIMUM)]
        ),
        "a partial fill keeps its priority": Script(
            make_sells([10, 10]) + [("place_limit", 3, "buy", 10, 1)] * 2
        ),
    }


class TestAmendments(OrderBookDrill):
    level = 2
    inputs = guided_scripts(SortingOrderBook, LEVEL_2)
    edges = {
        f"an amendment to {name}": Script(
            [*make_sells([10, 10]), *steps, ("place_limit", 3, "buy", 10, 9)]
        )
        for name, steps in {
            "the same quantity": [("amend", 1, 10, 3)],
            "a smaller quantity": [("amend", 1, 10, 2)],
            "the original quantity": [("place_limit", 3, "buy", 10, 1), ("amend", 1, 10, 3)],
            "another price and back": [("amend", 1, 11, 3), ("amend", 1, 10, 3)],
            "a reused id": [("cancel", 1), *make_sells([10]), ("amend", 1, 10, 1)],
        }.items()
    }
    time = Budget(
        on=[small_buys, cancellations],
        sizes=(16, 256),
        variables=lambda script: {"n": len(list_steps(script)), "p": 1},
    )


class TestImmediateOrders(OrderBookDrill):
    level = 3
    inputs = guided_scripts(SortingOrderBook, LEVEL_3)
    edges = {
        "the maximum price": Script([*make_sells([MAXIMUM]), ("place_market", "buy", 1)]),
        "the minimum price": Script([("place_limit", 1, "buy", 1, 1), ("place_market", "sell", 1)]),
        "a killed order changes no priority": Script(
            [
                *make_sells([10, 10]),
                ("place_fill_or_kill", "buy", 10, 7),
                ("place_market", "buy", 4),
            ]
        ),
    }


class TestDepth(OrderBookDrill):
    level = 4
    inputs = guided_scripts(SortingOrderBook, LEVEL_4)
    edges = {
        "a price level is emptied and refilled": Script(
            [*make_sells([10, 11]), ("cancel", 1), *make_sells([10]), ("get_depth", "sell", 3)]
        ),
    }
    time = Budget(
        on=[many_price_levels, long_queues, canceled_price_levels],
        sizes=(16, 256),
        variables=lambda script: {"n": len(list_steps(script)), "k": 2},
    )
