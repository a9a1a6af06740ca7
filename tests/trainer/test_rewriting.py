"""A metered program does what the plain one does."""

import textwrap
import traceback

import pytest

from dojo.meter.program import Program
from dojo.meter.steps import StepProfile

# Each snippet leaves its findings in `result`, or raises.
SNIPPETS = {
    "walrus": "result = [y for x in range(5) if (y := x * x) > 3], y",
    "match": """
        def f(v):
            match v:
                case [first, *rest] if first in rest: return "again", rest
                case {"k": 1 + 2j, **others}: return others
                case str(s) | bytes(s): return s + s
                case -1 | None: return "nothing"
        result = [f(v) for v in ([1, 2, 1], {"k": 1 + 2j, "z": 0}, "ab", -1, 7)]
    """,
    "chained comparisons": """
        seen = []
        def see(x): seen.append(x); return x
        result = see(1) < see(0) == see(2), see(1) in see([1]) != see([2]), seen
    """,
    "order of evaluation": """
        seen = []
        def see(x): seen.append(repr(x)); return x
        see([1, 2, 3])[see(0):see(1)] = see([9]) + see([8])
        see({"a": [1]})[see("a")] += see([2])
        result = see(1) not in see([2]), {see(1): see(2), **see({})}, seen
    """,
    "decorators and closures": """
        import functools
        def counted(f):
            calls = 0
            @functools.wraps(f)
            def wrapper(*args, **kwargs):
                "Not this one."
                nonlocal calls
                calls += len(args)
                return f(*args, **kwargs), calls
            return wrapper
        @counted
        @functools.cache
        def add(a, b=[1][0] + 1):
            "Adds."
            return a + b
        result = add(1), add(*[1, 2]), add.__doc__, add.__name__
    """,
    "super and private names": """
        class A:
            __slots__ = ("__text",)
            def __init__(self): self.__text = ""
            def add(self, s): self.__text += s; return self.__text
        class B(A):
            "A docstring."
            sizes = [n * 2 for n in range(3)]
            def add(self, s): return super().add(s + "!")
        class Stack(list):
            def pop(self): return super().pop(0)
        result = B().add("x"), B.__doc__, B.sizes, Stack([1, 2]).pop()
    """,
    "dataclasses and future annotations": """
        "The module."
        from __future__ import annotations
        import dataclasses, enum, typing
        @dataclasses.dataclass(order=True, slots=True)
        class Node:
            count: typing.ClassVar[int] = 0
            key: int | Missing[1:2]
            rest: list[Node] = dataclasses.field(default_factory=list)
        class Colour(enum.Enum):
            RED = 1
            BLUE = RED + RED
        class Pair(typing.NamedTuple):
            a: int = 1
        result = repr(Node(1)), Node(1) < Node(2), Node.__annotations__, __doc__
        result += ([c.value for c in Colour], Pair() + (2,))
    """,
    "generators": """
        def inner():
            try: got = yield 1
            finally: log.append("closed")
            return got
        def outer(): yield (yield from inner())
        log, g, numbers = [], outer(), iter(range(9))
        result = next(g), g.send("x"), log, any(map(bool, numbers)), 4 in numbers, list(numbers)
    """,
    "async": """
        import asyncio
        async def numbers():
            for n in range(3): yield n
        async def main(): return [n + n async for n in numbers()]
        result = asyncio.run(main())
    """,
    "loops": """
        result = []
        for n in range(4):
            "A stray string."
            while n:
                n -= 1
                if n == 2: break
            else:
                result += [n]
                continue
            result.append("broke")
    """,
    "exception groups": """
        try: raise ExceptionGroup("both", [KeyError(1), OSError(2)])
        except* KeyError as keys: result = [len(keys.exceptions)]
        except* OSError: result += ["os"]
    """,
    "in-place operators": """
        a = b = [1]
        a += (2,)
        a = a + [3]
        s = t = {1}
        s |= {2}
        result = a, b, t, "%s" % "x" * 2, 2 * [0] == [0, 0], s - t
    """,
    "slices": """
        xs = list(range(10))
        xs[1:3], xs[-1] = iter("abc"), 0
        del xs[::3], xs[-1], xs[5:2]
        first, *middle, last = xs
        result = xs[::-1], middle, memoryview(b"abc")[1:].tobytes(), range(9)[2:]
    """,
    "f-strings": "width = 6; result = f'{3.14159:>{width + 1}.2f} {[1] + [2]!r} {width=}'",
    "built-ins": """
        import heapq, collections, functools, operator, bisect
        heap = [3, 1, 2]; heapq.heapify(heap); bisect.insort(heap, 2, key=abs)
        result = (
            heap, max([], default=None), min(3, 1, key=lambda x: -x), sum(map(len, "a"), start=1),
            dict(zip("ab", "cd"), z=1), collections.Counter("aab").most_common(1), str(object=1),
            functools.reduce(operator.add, [[1], [2]]), list(filter(None, [0, 1])),
            "abc".find("c", 1, None), ",".join(reversed("ab")), dict.fromkeys(iter("ab")),
        )
    """,
    "comparisons made": """
        class Spy:
            calls = 0
            def __eq__(self, other): Spy.calls += 1; return False
        xs = [Spy(), Spy()]
        result = Spy() in xs, xs == [Spy(), Spy()], xs.count(1), Spy.calls
    """,
    "locals": "def f(a):\n    b = a + a\n    return sorted(locals()), eval('a + b')\nresult = f(1)",
    "numpy": """
        import numpy as np
        a = np.arange(6.0).reshape(2, 3)
        a[0, 1:] += a[1, :2]
        a /= 2
        result = (a @ a.T > 3).tolist(), a[a != 0].sum(), np.add.reduce(a)[0], a.sum(axis=0)[0]
    """,
    "operands that are looked at first": """
        import collections
        class Box: __n = 1
        def f(xs, n):
            def bump():
                nonlocal n
                n += 10
                return 1
            queue, box, key = collections.deque(xs), Box(), tuple(xs)
            queue[n] += queue[n - 1]; xs[:1] += [n]; box._Box__n *= n + bump(); n += bump()
            pairs = [a + xs[0] for a in [b - xs[n % 2] for b in xs if b < xs[-1]] if a in {*xs}]
            lazy = (lambda a, b=xs[0] + xs[1]: a[0] * b + a[1])(xs)
            return n + bump(), n, queue, xs, box._Box__n, pairs, lazy, {key: 1}[key], xs[0] in key
        result = f([1, 2, 3], 1)
    """,
    "a failing index": "xs = [1]\nxs.index(2)",
    "a failing pop": "xs = []\n\nxs.pop(0)",
    "a failing addition": "def f(x):\n    return (1,\n        x + [])\nf('a')",
    "a failing membership": "x = 5\n1 in x",
    "a failing unpacking": "x = 5\nprint(*x)",
    "a failing slice": "x = {}\ndel x[1]",
    "an unbound name": "def f():\n    s += 'x'\nf()",
    "type parameters": """
        type Pair[T] = tuple[T, T] | None
        def first[T: int | str](pair: Pair[T]) -> T: return pair[0]
        class Box[T]: items: list[T] = [1] + [2]
        result = first((1, 2)), Box[int]().items, repr(Pair.__value__)
    """,
}


def capture_outcome(run):
    try:
        return run()["result"]
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        return type(error), str(error), [f.lineno for f in frames if f.filename == "snippet"]


@pytest.mark.parametrize("name", SNIPPETS)
def test_metering_changes_no_result_exception_or_line(name):
    text = textwrap.dedent(SNIPPETS[name]).lstrip()
    program = Program(text, "snippet")
    metered = capture_outcome(lambda: vars(program.load(metered=True, show_prints=True)))

    def run_uninstrumented():
        namespace = vars(Program("", "empty").load(metered=False, show_prints=True))
        exec(compile(text, "snippet", "exec"), namespace)
        return namespace

    assert metered == capture_outcome(run_uninstrumented)
    assert StepProfile.from_counter(program.step_counter).steps > 0
    raised = isinstance(metered, tuple) and isinstance(metered[0], type)
    assert raised == name.startswith(("a failing", "an unbound")), metered


def test_silencing_prints_keeps_their_side_effects(capsys):
    text = textwrap.dedent("""
        import io
        xs, buffer = [1, 2], io.StringIO()
        print(xs.pop(), f"{xs}")
        print("kept", file=buffer)
        print(len(xs))
    """)
    module = Program(text, "snippet").load(metered=False, show_prints=False)
    assert (module.xs, module.buffer.getvalue(), capsys.readouterr().out) == ([1], "kept\n", "")


DEBUGGING = """
import logging, sys, pprint
from functools import partial
log = logging.getLogger(__name__)
say = partial(print, "here")
def debug(message):
    if True: print(message)
def as_list(xs):
    out = []
    for x in xs: out.append(x)
    return out
def dump(xs, depth=0):
    if depth > 1: return
    line = ""
    for x in xs: line += str(x)
    debug(line)
    dump(xs, depth + 1)
def run(xs):
    total = 0
    for x in xs:
        total += x
{}
    return total
"""


@pytest.mark.parametrize(
    "output",
    [
        *("debug(f'{xs}')", "dump(xs)", "say(list(xs))", "print(as_list(xs))", "pprint.pp(xs[:])"),
        *("logging.debug(f'{xs}')", "log.warning('%s', xs[:])", "sys.stdout.write(str(xs))"),
        "for y in xs: print(y, end=' ')",
        "if max(xs) > 3: print('large')",
        "text = ' '.join(map(str, xs))\nmessage = f'{text}!'\ndebug(message)",
        "parts = []\nfor y in xs: parts.append(str(y))\nprint(parts)",
    ],
)
def test_debugging_output_is_free_however_it_is_written(output, capsys):
    program = Program(DEBUGGING.format(textwrap.indent(output, " " * 8)), "snippet")
    assert program.load(metered=True, show_prints=False).run(list(range(100))) == 4950
    assert StepProfile.from_counter(program.step_counter).steps < 700
    assert capsys.readouterr() == ("", "")
    program.load(metered=True, show_prints=True).run(list(range(100)))
    assert StepProfile.from_counter(program.step_counter).steps > 10_000


@pytest.mark.parametrize(
    "body",
    [
        "n = 0\nfor x in xs: n += x; print(n)\nreturn n",
        "for x in xs: print(x)\nreturn x * 2",
        "out = []\nalias = out\nfor x in xs: out.append(x); print(out)\nreturn sum(alias)",
        "ys = xs\nys += [0]\nprint(ys)\nreturn len(xs) + 2",
        "def grow(): print(xs); xs.append(0)\ngrow()\nreturn len(xs) + 2",
        "n = 6\nprint(n)\nreturn (lambda: n)()",
        "for x in xs:\n    if x == 3: print(x); return 6",
        "def six(): print(6); return 6\nreturn six()",
    ],
)
def test_code_that_does_more_than_print_still_runs(body):
    program = Program("def run(xs):\n" + textwrap.indent(body, "    "), "snippet")
    assert program.load(metered=False, show_prints=False).run([1, 2, 3]) == 6


@pytest.mark.parametrize(
    "body",
    [
        "if x == 0: return 0\n" + "".join(f"elif x == {n}: return {n}\n" for n in range(1, 400)),
        "print(x)\nreturn " + " + ".join(["x"] * 1400) + " - 1399 * x",
    ],
    ids=["elif", "sum"],
)
def test_long_chains_are_metered(body):
    program = Program("def run(x):\n" + textwrap.indent(body, "    "), "snippet")
    assert program.load(metered=True, show_prints=False).run(399) == 399


def test_nesting_past_the_limit_is_a_syntax_error():
    with pytest.raises(SyntaxError, match="nests too deeply"):
        Program("x = 1" + " + x" * 40_000, "snippet")
