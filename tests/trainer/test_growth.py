"""Formula parsing, and growth fitting on synthetic counts and small programs."""

from math import log2

import pytest

from dojo.complexity import growth, time_class
from dojo.complexity.fitting import Series
from dojo.complexity.formula import Formula
from dojo.complexity.growth import classify_growth
from dojo.complexity.sampling import StopSampling, collect_samples, generate_probe_sizes
from dojo.complexity.space_class import SpaceSamples, fit_space, get_space_class
from dojo.complexity.time_class import fit_time
from dojo.meter import space
from dojo.meter.program import Program

SIZES = [256, 512, 1024, 2048, 4096]


@pytest.mark.parametrize(
    ("count", "name"),
    [
        (lambda n: 40 - 900 / n, "1"),
        (lambda n: 30 + 4 * log2(n), "log n"),
        (lambda n: 3 * n**0.5 + 5, "√n"),
        (lambda n: 5 * n - 20 * n**0.5, "n"),
        (lambda n: 50_000 + 3 * n, "n"),
        (lambda n: 15 * n + n * log2(n), "n log n"),
        (lambda n: n * (log2(n) - 3), "n log n"),
        (lambda n: n * n / 2 + 300 * n, "n²"),
        (lambda n: n * n * log2(n), "n² log n"),
        (lambda n: n * (n - 1) * (n - 2), "n³"),
        (lambda n: n**5, "n⁴ or worse"),
    ],
)
def test_lower_order_terms_do_not_change_the_class(count, name):
    assert classify_growth(SIZES, [*map(count, SIZES)]).name == name


def test_an_exponential_is_distinguished_from_a_steep_polynomial():
    sizes = [4, 8, 12, 16, 20]
    assert classify_growth(sizes, [1.6**n for n in sizes]).name == "exponential"
    assert classify_growth(sizes, [900 * n**3 for n in sizes]).name == "n³"


def test_a_higher_power_that_takes_over_is_not_exponential():
    sizes = [8, 12, 16, 24, 32]
    assert not growth.is_exponential(sizes, [n**4 + n**7 / 8000 for n in sizes])
    assert growth.is_exponential(sizes, [n * 1.25**n for n in sizes])


def test_two_sizes_give_no_class():
    assert classify_growth([8, 16], [8, 16]) is None


@pytest.mark.parametrize(
    ("text", "value"),
    [
        *[("1", 1), ("log n", 4), ("n log k", 32), ("(n + k) log n", 80), ("n·k²", 256)],
        *[("√n", 4), ("n^1.5", 64), ("k·2^k", 64), ("k·k!", 96), ("n log² n", 256), ("n√k", 32)],
        *[("min(k, n)", 4), ("n + k log n", 32), ("log(n·k)", 6)],
    ],
)
def test_conventional_notation_is_parsed(text, value):
    assert Formula(text).evaluate(n=16, k=4) == pytest.approx(value)


@pytest.mark.parametrize("text", ["4^n / √n", "n² / k", "1 / n"])
def test_dropping_log_factors_keeps_a_divisor(text):
    assert Formula(f"{text} log n").without_logs == Formula(text)


@pytest.mark.parametrize("text", ["", "n +", "(n", "n ? k"])
def test_a_malformed_formula_is_rejected(text):
    with pytest.raises(ValueError, match="cannot parse"):
        Formula(text)


def build_samples(usages):
    return SpaceSamples(usages, [{"n": n} for n in usages])


def build_series(count, sizes=SIZES, **shape):
    values = [{name: get_value(n) for name, get_value in shape.items()} for n in sizes]
    return Series(sizes, values, [count(**each) for each in values])


def test_excess_growth_is_attributed_to_the_right_variable():
    def count(n, k):
        return n * k * k

    shapes = [
        build_series(count, n=int, k=lambda _: 3),
        build_series(count, n=int, k=lambda n: n // 2),
    ]
    assert fit_time(Formula("n·k"), shapes).text == "n·k²"


def test_a_class_below_the_budget_needs_clear_evidence():
    assert fit_time(Formula("n log n"), [build_series(lambda n: 7 * n, n=int)]).text == "n"
    short = [2, 4, 8, 15, 30]
    assert fit_time(Formula("n"), [build_series(lambda n: 4 * n - 6, short, n=int)]).text == "n"
    assert (
        fit_time(Formula("n²"), [build_series(lambda n: n * n + 9 * n, short, n=int)]).text == "n²"
    )


@pytest.mark.parametrize(
    ("body", "name"),
    [
        ("xs.reverse()", "1"),
        ("return [x + 1 for x in xs]", "1"),
        ("for i, x in enumerate(xs): xs[i] = x + 1000", "1"),
        ("a = 1\n    for x in xs: a += a", "1"),
        ("return len(xs) > 1 and run(range(len(xs) // 2))", "log n"),
        ("return len(set(xs))", "n"),
        ("return sum(list(range(len(xs))))", "n"),
        ("return len([[*range(len(xs))] for _ in range(5)])", "n"),
        ("return len([x // 2 for x in xs])", "n"),
        ("return len([bytes(len(xs) // 4) for _ in xs])", "n²"),
        ("return len('a' * len(xs))", "n"),
        ("return len(xs) > 16 and run(range(len(xs) - 16))", "n"),
        ("return len([bytes(len(xs)) for _ in xs])", "n²"),
    ],
)
def test_space_excludes_arguments_and_result_and_includes_the_stack(body, name):
    run = Program(f"def run(xs):\n    {body}", "snippet").load(metered=False, show_prints=False).run

    def prepare_run(n):
        items = list(range(n))
        return lambda: run(items)

    sizes = [256, 256, 1024, 4096]  # a first run fills caches
    usages = {n: space.measure_space(lambda n=n: prepare_run(n), "snippet") for n in sizes}
    assert fit_space([Formula("n")], [build_samples(usages)]) == Formula(name)


def test_the_peak_allocation_search_stops_on_a_long_run():
    text = "def run():\n    items = [0] * 100_000\n    while items: pass"
    run = Program(text, "snippet").load(metered=False, show_prints=False).run
    assert space.find_peak_allocation_line(run, "snippet") == 2


def test_call_depth_distinguishes_halving_from_decrementing():
    text = "def recurse(n, step):\n    return n and recurse(step(n), step)"
    recurse = Program(text, "snippet").load(metered=False, show_prints=False).recurse
    assert space.measure_call_depth(lambda: recurse(512, lambda n: n // 2), "snippet") == (11, 2)
    assert space.measure_call_depth(lambda: recurse(512, lambda n: n - 1), "snippet") == (513, 2)


@pytest.mark.parametrize(
    ("budget", "count", "expected"),
    [
        ("n", lambda n: n * n / 2 + 40 * n, "n²"),
        ("n", lambda n: n**3, "n³"),
        ("log n", lambda n: 3 * n + 9, "n"),
        ("n", lambda n: n**1.5, "None"),
    ],
)
def test_the_time_class_of_a_rejected_attempt(budget, count, expected):
    series = [build_series(count, n=int)]
    assert str(time_class.get_rejected_time_class(Formula(budget), series)) == expected


def test_exponential_growth_is_never_an_accepted_class():
    series = [build_series(lambda n: 2**n, [4, 8, 12, 16, 20], n=int)]
    assert time_class.get_rejected_time_class(Formula("n"), series) is growth.EXPONENTIAL
    assert time_class.get_accepted_time_class(Formula("n"), series) is None


def test_correlated_variables_get_a_symmetric_class():
    series = [build_series(lambda n, m: (n * m) ** 2, n=int, m=int)]
    formula = time_class.get_rejected_time_class(Formula("n·m"), series)
    assert formula == Formula("n²·m²")


def test_a_variable_that_never_grows_gives_no_class():
    series = [build_series(lambda n, k: n * n * k, n=int, k=lambda _: 3)]
    assert time_class.get_rejected_time_class(Formula("n·k"), series) is None


@pytest.mark.parametrize(
    ("exponent", "expected"), [(1.3, "n log n"), (1.5, "n^1.5"), (1.7, "n²"), (2.4, "n² log n")]
)
def test_a_fractional_degree_is_rounded_to_the_nearest_class(exponent, expected):
    assert growth.find_nearest_growth(SIZES, [n**exponent for n in SIZES]).name == expected


@pytest.mark.parametrize(
    ("get_bytes", "get_depth", "expected"),
    [
        (lambda n: 200, lambda n: 1, "1"),
        (lambda n: 200, log2, "log n"),
        (lambda n: 200, int, "n"),
        (lambda n: 8 * n + 56, lambda n: 1, "n"),
        (lambda n: n * n, lambda n: 1, "n²"),
    ],
)
def test_the_space_class_of_synthetic_usage(get_bytes, get_depth, expected):
    usages = {n: space.SpaceUsage(get_bytes(n), get_bytes(n), get_depth(n)) for n in SIZES[::2]}
    assert get_space_class([Formula("n")], [build_samples(usages)]) == Formula(expected)


def test_sampling_skips_missing_samples_and_stops_on_request():
    def measure_size(n):
        if n == 5:
            raise StopSampling
        return None if n == 2 else 10 * n

    assert collect_samples(range(9), measure_size) == {0: 0, 1: 10, 3: 30, 4: 40}
    assert collect_samples(range(9), measure_size, lambda samples: True) == {0: 0, 1: 10}


def test_probe_sizes_start_consecutive_and_then_spread():
    assert [*generate_probe_sizes(30, dense_until=4)] == [2, 3, *range(4, 25, 2), 28]


def test_lists_that_are_freed_in_a_loop_take_constant_space():
    text = "def scan(n):\n    for _ in range(n):\n        row = list(map(abs, (1, 2)))\n"
    exec(compile(text, "snippet", "exec"), names := {})
    _, few, many = (
        space.measure_space(lambda n=n: lambda: names["scan"](n), "snippet", text).extra
        for n in (4, 4, 200)
    )
    assert many - few < 100
