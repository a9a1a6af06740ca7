"""The meter charges for what is really scanned or moved."""

from functools import partial

import pytest

from dojo.complexity import growth
from dojo.meter import space
from dojo.meter.program import Program
from dojo.meter.steps import CostCategory, StepLimitReached, StepProfile

TEMPLATE = """\
import bisect, collections, copy, functools, heapq, itertools, math, operator, random, re, types
def run(n):
    xs, ys, text, out = list(range(n)), list(range(n)), "a" * n, ""
    queue, seen, box = collections.deque(xs), set(xs), types.SimpleNamespace(text="", items=[])
    same, row, counts, table = set(xs), tuple(xs), collections.Counter(xs), dict.fromkeys(xs)
    raw, cached, digits = bytearray(n), functools.cache(lambda *_: 0), "1" * n
    frozen, names = frozendict(table), dict.fromkeys(map(str, xs))
    for i in range(n):
        {}
"""
LOOP_BODY = 9
SIZES = [32, 64, 128, 256, 512]


def measure_growth(statement):
    """The growth class of a loop over `statement`, and the hottest line."""
    program = Program(TEMPLATE.format(statement), "snippet")
    run = program.load(metered=True, show_prints=False).run
    profiles = []
    for n in SIZES:
        program.step_counter.reset(10**10, exact=True)
        run(n)
        profiles.append(StepProfile.from_counter(program.step_counter, n))
    counts = [profile.by_line[LOOP_BODY] for profile in profiles]
    return growth.classify_growth(SIZES, counts).name, profiles[-1].hottest_line


@pytest.mark.parametrize(
    "statement",
    [
        *("xs.pop()", "queue.popleft()", "xs.append(i)", "xs.insert(len(xs), i)", "del xs[-1]"),
        *("i in seen", "0 in xs", "xs.index(i, i)", "text.find('a', i)", "'a' in text"),
        *("out += 'x'", "out = out + 'x'", "xs += [i]", "box.items += [i]", "seen |= {i}"),
        *("xs[i:i + 2]", "xs[i:i + 1] = [0]", "del xs[-1:]", "xs == []", "seen & {i}", "text[:]"),
        *("any(xs)", "all(map(bool, xs))", "min(i, n)", "next(reversed(xs))", "range(n)[i:]"),
        *("queue.insert(0, i)", "10**i * 7", "queue[0]", "queue[len(queue) - 1]", "queue.rotate()"),
        *("del raw[:1]", "f'{text}'", "''.join([text])", "tuple(row)", "queue.remove(i)"),
        *("{i} <= seen", "seen.isdisjoint({-1})", "seen -= {i}", "xs < [-1, 0]", "seen <= {0, 1}"),
        *("out = out + 'a' + 'b'", "re.compile('a').match(text, i)", "random.choices(xs)"),
        *("table[n + i] = table.pop(next(iter(table)))", "next(iter(table)); table.popitem()"),
        *("cached(text, i)", "tuple(); (i, i) in seen", "xs[i] += i", "i in range(n)"),
        *("text.startswith('a', i)", "str(text)"),
        *(
            "i in frozen",
            "frozendict(frozen)",
            "frozen.copy()",
            "frozen.get(i)",
            "t'{text:>{2}} {xs!r}'",
        ),
        *("any(*x for x in [ys[1:2], xs])", "next(*x for x in [xs])", "{**d for d in [{i: i}]}"),
        *(
            "next(itertools.batched(xs, 2))",
            "text[i].isalpha()",
            "text.isdigit()",
            "math.comb(n, 2)",
        ),
        *(
            "operator.getitem(xs, i)",
            "operator.delitem(xs, -1)",
            "raw.take_bytes()",
            "sentinel('S')",
        ),
        *("raw.resize(n + i)", "i.to_bytes(4)", "next(re.finditer('a', text))", "eval('i + 1')"),
        *("ys[0] = -1; xs == ys", "text.lstrip('b')", "tuple(text[:1])", "dict.fromkeys('ab')"),
    ],
)
def test_constant_work_in_a_loop_is_linear(statement):
    assert measure_growth(statement)[0] == "n"


@pytest.mark.parametrize(
    "statement",
    [
        *("xs.pop(0)", "xs.insert(0, i)", "del xs[0]", "xs.remove(i)", "list.pop(xs, 0)"),
        *("i in xs", "xs.index(i)", "xs.count(i)", "'b' in text", "text.find('b')", "xs == ys"),
        *("out = 'x' + out", "out = f'{out}x'", "box.text += 'x'", "xs = xs + [i]", "[0] * n"),
        *("xs[1:]", "xs[:0] = [i]", "xs[:] = ys", "[*xs]", "a, *rest = xs", "copy.copy(xs)"),
        *("min(xs)", "sum(range(i))", "set(xs)", "seen | {i}", "seen - seen"),
        *("all(map(bool, xs[1:]))", "list(reversed(xs))", "max(map(sum, [xs]))", "''.join(text)"),
        *("[x for x in xs]", "min(xs, key=lambda x: x)", "heapq.heapify(xs)", "xs.reverse()"),
        *(
            "bisect.insort(xs, -i)",
            "sum([[0]] * 2, xs)",
            "next(filter(None, bytes(n)), 0)",
            "functools.partial(min, xs)()",
            "next(itertools.islice(xs, i, None))",
            "f = xs.count; f(0)",
        ),
        *("seen <= same", "seen &= same", "seen.issubset(same)", "{0}.intersection(xs)", "xs < ys"),
        *("seen.isdisjoint(range(-n, 0))", "counts - counts", "counts <= counts", "queue[n // 2]"),
        *("queue.rotate(n // 2)", "queue.remove(n - 1 - i)", "zs = [0]; zs *= n", "hash(row)"),
        *("collections.defaultdict(int, table).copy()", "random.choices(xs, weights=[1] * n)"),
        *(
            "import statistics; statistics.stdev(xs)",
            "re.search('b', text)",
            "re.compile('b').search(text, i)",
            "int(digits)",
        ),
        *("frozendict(table)", "frozen | {i: i}", "frozen |= {i: i}", "frozendict.fromkeys(xs)"),
        *("{**frozen}", "frozen == table", "dict(frozen)", "dict(**names)", "max(frozen)"),
        *("{**d for d in [table]}", "[*x for x in [xs]]", "{*x for x in [xs]}"),
        *("list(*x for x in [xs])", "-1 in (*x for x in [xs])", "sum(*x for x in [xs])"),
        *("math.factorial(n)", "math.perm(n)", "math.comb(n, n // 2)", "math.sumprod(xs, ys)"),
        *("import math.integer as integer; integer.factorial(n)", "heapq.heapify_max(xs)"),
        *("re.match('a*', text)", "re.prefixmatch('a*', text)", "list(re.finditer('a', text))"),
        *("re.compile('a*').prefixmatch(text)", "next(itertools.batched(xs, n))", "text.isalpha()"),
        *("raw.take_bytes(1)", "int.from_bytes(raw)", "operator.indexOf(xs, i)", "ascii(raw)"),
        *("operator.delitem(xs, 0)", "operator.getitem(xs, slice(i))", "operator.call(min, xs)"),
        *("collections.defaultdict.fromkeys(xs)", "collections.Counter.update(counts, xs)"),
        *(
            "import json; json.dumps(text)",
            "re.escape(text)",
            "random.randbytes(n)",
            "eval(digits)",
        ),
        *("box.items = box.items or collections.UserList(xs); box.items.count(i)",),
        *("box.text = box.text or t''; box.text += t'{i}'",),
        *("table.pop(next(iter(table)))", "row in seen", "table[row] = 0", "cached(row, i)"),
        *(
            "functools.reduce(operator.or_, [seen, same])",
            "functools.reduce(set.__or__, [seen] * 2)",
        ),
        *("list(itertools.accumulate([xs, ys], operator.add))", "list(map(xs.__contains__, [-1]))"),
        *("out = '%sx' % out", "-1 in iter(xs)", "xs[0] = xs[0] or (); xs[0] += (i,)"),
        *("max([-1], key=xs.count)", "sum([xs], start=[])", "next(itertools.product(xs, ys))"),
        *(
            "functools.reduce(operator.add, xs)",
            "collections.Counter(xs)",
            "queue.count(i)",
            "box.items = box.items or collections.Counter(); box.items += {i: 1}",
        ),
    ],
)
def test_linear_work_in_a_loop_is_quadratic_and_blamed(statement):
    assert measure_growth(statement) == ("n²", LOOP_BODY)


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("heapq.heappush(xs, i)", "n log n"),
        ("random.choices(xs, cum_weights=range(1, n + 1))", "n log n"),
        ("bisect.insort(xs, n + i)", "n log n"),
        ("if i == 0: xs.sort()", "n log n"),  # already in order
        ("if i == 0: heapq.nlargest(3, xs)", "n"),
        ("if i == 0: heapq.nlargest(n // 2, xs)", "n log n"),
        ("if i == 0: counts.most_common(1)", "n"),
        ("if i == 0: list(zip(*[xs] * n))", "n²"),
        ("if i == 0: copy.deepcopy([xs] * n)", "n²"),
        ("sorted(xs)", "n² log n"),
        ("if i == 0: import numpy as np; np.einsum('i,j,j->i', *[np.ones(n)] * 3)", "n²"),
        ("import numpy as np; np.searchsorted(xs, i)", "n²"),
        ("if i == 0: import numpy as np; np.argsort(np.arange(n))", "n log n"),
        ("if i == 0: import numpy as np; np.linalg.eigh(np.eye(n))", "n³"),
        ("heapq.heappush_max(xs, i)", "n log n"),
        ("[xs[:] for _ in xs]", "n³"),
        (
            "from sortedcontainers import SortedList as S; ys = ys if i else S(); ys.add(i)",
            "n log n",
        ),
        ("if i == 0: import numpy as np; np.linalg.svd(np.ones((n, 2)), False)", "n"),
        ("if i == 0: import numpy as np; np.linalg.svd(np.ones((n, 2)), True)", "n²"),
    ],
)
def test_builtin_has_its_textbook_complexity(statement, expected):
    assert measure_growth(statement)[0] == expected


@pytest.mark.parametrize(
    "statement",
    [
        *(
            f"np.linalg.{name}(a)"
            for name in ("eig", "eigh", "svd", "svdvals", "inv", "pinv", "qr")
        ),
        *(f"np.linalg.{name}(a)" for name in ("cholesky", "det", "cond", "matrix_rank")),
        *(f"np.linalg.{name}(a, a)" for name in ("solve", "lstsq", "matmul")),
        *("np.linalg.inv(a.tolist())", "np.linalg.matrix_power(a, 3)", "np.linalg.norm(a, 2)"),
        *("np.linalg.multi_dot([a, a, a])", "np.tensordot(a, a, 1)", "np.cov(a)", "a.dot(a)"),
        *("np.matmul(a.tolist(), a)", "a @ a", "a @= a"),
    ],
)
def test_matrix_operation_is_cubic(statement):
    text = f"import numpy as np\ndef run(n):\n    a = np.eye(n)\n    {statement}"
    program = Program(text, "snippet")
    run = program.load(metered=True, show_prints=False).run
    sizes, step_counts = [8, 16, 32, 64, 128], []
    for n in sizes:
        program.step_counter.reset(10**10, exact=True)
        run(n)
        step_counts.append(StepProfile.from_counter(program.step_counter, n).by_line[4])
    assert growth.classify_growth(sizes, step_counts) is growth.CUBIC


@pytest.mark.parametrize(
    ("text", "step_count"),
    [
        ("lazy from math import factorial\nfactorial(100)", 100),
        ("lazy import heapq\nheapq.heapify_max([1, 2, 3])", 3),
        ("match {1: 1, 2: 2, 3: 3}:\n    case {1: _, **rest}: pass", 3),
    ],
)
def test_builtin_work_is_charged_in_module_level_statements(text, step_count):
    assert sum(run_with_step_limit(text).builtin_steps.values()) == step_count


def run_with_step_limit(text):
    program = Program(text, "snippet")
    program.step_counter.reset(100_000)
    program.load(metered=True, show_prints=False)
    return program.step_counter


@pytest.mark.parametrize(
    "text",
    [
        "while True: pass",
        "while True:\n    try:\n        while True: pass\n    except BaseException: pass",
        "import itertools\nsum(itertools.count())",
        "import itertools\n[0 for _ in itertools.count() if False]",
        "f = lambda n: n and f(n - 1) + f(n - 1)\nf(99)",
        "x = 3\nfor _ in range(60): x *= x",
        "x = 3\nfor _ in range(60): x = x**2",
        "7 ** 10**12",
        "import math\nmath.factorial(10**6)",
        "import math\nmath.comb(2 * 10**6, 10**6)",
        "import math\nmath.prod(range(1, 10**6))",
        "import fractions\nfractions.Fraction(3, 2) ** 10**9",
        "x = 1\nwhile x: x <<= 99",
    ],
)
def test_unbounded_computation_reaches_the_step_limit(text):
    with pytest.raises(StepLimitReached):
        run_with_step_limit(text)


@pytest.mark.parametrize(
    "text",
    [
        "[0] * 10**9",
        "xs = [0]; xs *= 10**9",
        "xs = [0]; xs *= 1_000_000_000",
        "bytearray(10**10)",
        "1 << 10**11",
    ],
)
def test_oversized_allocation_is_rejected_in_advance(text):
    with pytest.raises(MemoryError, match="do not fit"):
        run_with_step_limit(text)


def test_call_without_an_exact_cost_rule_is_recorded():
    text = "import json, math\nmath.hypot(1, 2), [1].index(1), 'a'.isascii\njson.dumps([1])"
    assert run_with_step_limit(text).unmodeled_calls == {"json.dumps": 3}


@pytest.mark.parametrize(
    ("text", "category"),
    [
        ("sorted([3, 1, 2])", CostCategory.LOG_FACTOR),
        ("import heapq\nheapq.nsmallest(2, [3, 1, 2])", CostCategory.LOG_FACTOR),
        ("import heapq\nheapq.heapify([3, 1, 2])", CostCategory.OTHER),
        ("list(range(3))", CostCategory.MATERIALIZATION),
        ("import numpy as np\nnp.dot([[1]], [[1]])", CostCategory.MATRIX_PRODUCT),
        ("import numpy as np\nnp.linalg.inv([[1]])", CostCategory.DECOMPOSITION),
        ("x = 1 << 300\nx * x", CostCategory.LONG_INTEGER),
        ("x = 1 << 40_000\nx * x", CostCategory.HUGE_INTEGER),
    ],
)
def test_cost_reason_has_its_category(text, category):
    profile = StepProfile.from_counter(run_with_step_limit(text))
    assert profile.has_cost(category)
    assert profile.exclude_cost(category).builtin_steps == {}


RECURSIVE_PROGRAM = """\
import contextlib, threading
def recurse(n, fails=False):
    if n: recurse(n - 1, fails)
    if fails: raise ValueError
def generate(n):
    if n: yield from generate(n - 1)
    yield n
def use_thread(n):
    thread = threading.Thread(target=recurse, args=[n])
    thread.start()
    thread.join()
def use_generators(n):
    sum(generate(n))
def use_exceptions(n):
    for _ in range(2):
        with contextlib.suppress(ValueError): recurse(n, True)
"""


def measure_recursion(function_name, n):
    module = Program(RECURSIVE_PROGRAM, "snippet").load(metered=False, show_prints=False)
    action = partial(getattr(module, function_name), n)
    action()
    return space.measure_space(lambda: action, "snippet")


@pytest.mark.parametrize("function_name", ["use_thread", "use_generators", "use_exceptions"])
def test_call_depth_is_exact(function_name):
    assert measure_recursion(function_name, 100).depth == 102


@pytest.mark.parametrize(("function_name", "max_bytes"), [("recurse", 8), ("use_exceptions", 100)])
def test_stack_frames_are_not_counted_as_heap_memory(function_name, max_bytes):
    shallow, deep = (measure_recursion(function_name, n) for n in (100, 500))
    assert deep.extra - shallow.extra < 400 * max_bytes
