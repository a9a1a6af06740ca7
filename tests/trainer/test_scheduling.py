"""The deterministic scheduler: which outcomes it finds, and how a failure is reported."""

import ast
import json
import threading
from textwrap import dedent, indent

import pytest

from dojo.content import catalog
from dojo.scheduling.exploration import ScheduledProgram, explore_schedules

PRELUDE = """
import asyncio, queue, threading, time
from concurrent.futures import *
lazy from threading import Event as LazyEvent

def run_together(*functions):
    threads = [threading.Thread(target=function) for function in functions]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()

class Box:
    n = 0
"""


def list_outcomes(body, max_work=100_000):
    """Return the result of the function body `body` in each interleaving."""
    text = f"{PRELUDE}\ndef main():\n{indent(dedent(body), '    ')}"
    program = ScheduledProgram(ast.parse(text), "program.py", {"__name__": "scheduled_program"})

    def run(execution):
        scheduler, results = execution.scheduler, []
        with execution.activate():
            scheduler.spawn(lambda: results.append(execution.load_module().main()), "main")
            scheduler.run_until_idle(lambda: bool(results))
            errors = [type(error).__name__ for error in scheduler.uncaught_errors]
            return [*errors, *results, "runaway" if scheduler.is_runaway else "blocked"][0]

    return [outcome for _, outcome in explore_schedules(program, run, max_work)]


@pytest.mark.parametrize(
    ("setup", "update", "result"),
    [
        ("box = Box()", "box.n += 1", "box.n"),
        ("box = Box()", "box.n = box.n + 1", "box.n"),
        ("counts = {0: 0}", "counts[0] += 1", "counts[0]"),
        ("counts = {}", "counts[0] = counts.get(0, 0) + 1", "counts[0]"),
        ("n = 0", "nonlocal n; n += 1", "n"),
        ("global n; n = 0", "global n; n = n + 1", "n"),
        ("items = []", "items.append(len(items))", "len(set(items))"),
        ("seen, items = set(), []", "0 in seen or (seen.add(0), items.append(0))", "len(items)"),
    ],
)
def test_a_race_within_one_line_is_found_and_a_lock_removes_it(setup, update, result):
    body = f"""
        {setup}
        lock = threading.Lock()
        def update():
            with LOCK:
                {update}
        run_together(update, update)
        return {result}
    """
    assert set(list_outcomes(body.replace("LOCK", "threading.Lock()"))) == {1, 2}
    assert len(set(list_outcomes(body.replace("LOCK", "lock")))) == 1


def test_a_race_between_the_workers_of_a_pool_is_found():
    body = """
        box = Box()
        def increment(_):
            box.n += 1
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(increment, range(2)))
        return box.n
    """
    assert set(list_outcomes(body)) == {1, 2}


def test_mutation_during_iteration_is_found():
    body = """
        counts = {0: 0, 1: 1}
        run_together(lambda: [key for key in counts.keys()], lambda: counts.pop(0))
    """
    assert set(list_outcomes(body)) == {None, "RuntimeError"}


@pytest.mark.parametrize(("order", "expected"), [("a, b", {None}), ("b, a", {None, "blocked"})])
def test_only_opposite_lock_orders_deadlock(order, expected):
    body = f"""
        a, b = threading.Lock(), threading.RLock()
        def acquire_both(first, second):
            with first, second:
                pass
        run_together(lambda: acquire_both(a, b), lambda: acquire_both({order}))
    """
    assert set(list_outcomes(body)) == expected


def test_a_lost_wake_up_is_found():
    body = """
        condition = threading.Condition()
        def call_locked(method):
            with condition:
                method()
        run_together(lambda: call_locked(condition.wait), lambda: call_locked(condition.notify))
    """
    assert set(list_outcomes(body)) == {None, "blocked"}


def test_every_order_of_three_critical_sections_is_found():
    body = """
        lock, order = threading.Lock(), []
        def append(item):
            with lock:
                order.append(item)
        run_together(*(lambda item=item: append(item) for item in "abc"))
        return "".join(order)
    """
    assert set(list_outcomes(body)) == {"abc", "acb", "bac", "bca", "cab", "cba"}


LIBRARY_USES = {
    "barrier": """
        barrier, items, lengths = threading.Barrier(2), [], []
        def work():
            items.append(0)
            barrier.wait()
            lengths.append(len(items))
        run_together(work, work)
        return lengths == [2, 2]
    """,
    "local": """
        local, results = threading.local(), []
        def work():
            local.ident = threading.get_ident()
            time.sleep(1)
            results.append(local.ident == threading.current_thread().ident)
        run_together(work, work)
        return results == [True, True]
    """,
    "timer": """
        event = threading.Event()
        threading.Timer(3600, event.set).start()
        return not event.wait(60) and event.wait() and time.monotonic() >= 3600
    """,
    "semaphore": """
        semaphore, box = threading.BoundedSemaphore(), Box()
        def increment():
            with semaphore:
                box.n += 1
        run_together(increment, increment)
        return box.n == 2
    """,
    "queue timeout": """
        try:
            queue.PriorityQueue().get(timeout=3600)
        except queue.Empty:
            return True
    """,
    "as_completed": """
        pool = ThreadPoolExecutor(2)
        futures = [pool.submit(lambda s: time.sleep(s) or s, seconds) for seconds in (20, 10)]
        return [future.result() for future in as_completed(futures)] == [10, 20]
    """,
    "join all": """
        box = Box()
        threading.Thread(target=lambda: time.sleep(1) or setattr(box, "n", 1)).start()
        for thread in threading.enumerate():
            if thread is not threading.main_thread():
                thread.join()
        return box.n == 1
    """,
    "asyncio": """
        async def run_tasks():
            slow = asyncio.wait_for(asyncio.sleep(3600), 60)
            return await asyncio.gather(slow, asyncio.to_thread(int), return_exceptions=True)
        timeout, zero = asyncio.run(run_tasks())
        return isinstance(timeout, TimeoutError) and zero == 0
    """,
    "an event loop in another thread": """
        loop = asyncio.new_event_loop()
        thread = threading.Thread(target=loop.run_forever)
        thread.start()
        result = asyncio.run_coroutine_threadsafe(asyncio.sleep(60, True), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        return result
    """,
    "an event loop in each thread": """
        lock, tasks = threading.Lock(), []
        async def record_task():
            task = asyncio.current_task()
            with lock:
                time.sleep(1)
                tasks.append(task is asyncio.current_task())
            await asyncio.sleep(1)
        run_together(*[lambda: asyncio.run(record_task())] * 2)
        return tasks == [True, True]
    """,
    "spinning lets the other thread run": """
        box = Box()
        def spin():
            while not box.n:
                pass
        run_together(spin, lambda: setattr(box, "n", 1))
        return True
    """,
    "syntax": """
        class Child(dict):
            "Its docstring."
            def __init__(self, *args, **options):
                super().__init__(*args, **options)
                self.__private: list[int] = [1, 2, 3]
                del self.__private[: len(self)]
                self["tail"] = [*self.__private]
        match Child(a=1):
            case {"a": Box.n}:
                return False
            case Child() as child if (tail := child["tail"]):
                return (lambda: f"{tail}")() == "[2, 3]" and Child.__doc__ == "Its docstring."
    """,
}


@pytest.mark.parametrize("body", LIBRARY_USES.values(), ids=LIBRARY_USES)
def test_correct_code_has_one_outcome(body):
    assert set(list_outcomes(body, max_work=20_000)) == {True}


@pytest.mark.parametrize(
    "statement",
    [
        "from threading import Event",
        "import threading as module; Event = module.Event",
        "import importlib; Event = importlib.import_module('threading').Event",
        "Event = __import__('threading').Event",
        "Event = LazyEvent",
    ],
)
def test_every_form_of_import_gets_the_virtual_module(statement):
    assert list_outcomes(f"{statement}\nreturn Event is threading.Event") == [True]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("while True:\n    pass", "runaway"),
        ("import itertools\nreturn [0 for _ in itertools.count() if False]", "runaway"),
        (
            "while True:\n  try: int()\n  except BaseException: pass",
            "runaway",
        ),
        ("while True:\n    time.sleep(0.01)", "blocked"),
        ("asyncio.run(asyncio.Event().wait())", "blocked"),
    ],
)
def test_a_program_that_never_finishes_is_stopped(body, expected):
    assert set(list_outcomes(body)) == {expected}


def test_the_search_is_reproducible_and_starts_no_real_thread():
    body = """
        pool = ThreadPoolExecutor(3)
        futures = [pool.submit(lambda item: str(item), item) for item in range(4)]
        done, _ = wait(futures, return_when=FIRST_COMPLETED)
        return "".join(future.result() for future in done)
    """
    threads = threading.enumerate()
    outcomes = list_outcomes(body, max_work=20_000)
    assert len(set(outcomes)) > 3 and outcomes == list_outcomes(body, max_work=20_000)
    assert threading.enumerate() == threads


NAME = "concurrent_transfers"
LOST_UPDATE = (
    catalog.find_kata(NAME)
    .get_level(1)
    .solution_path.read_text(encoding="utf-8")
    .replace("            self._balances[target] +=", "        self._balances[target] +=")
    .replace("            return True", "        return True")
)


def test_a_report_shows_the_fewest_calls_and_the_preempted_line(learner):
    learner.write(NAME, LOST_UPDATE)
    [failure] = learner.get_verdicts(NAME)[NAME]["failures"]
    assert failure["call"][1:] == [
        "it.transfer('a', 'c', 1)  # in thread 1",
        "it.transfer('b', 'c', 2)  # in thread 2",
        "it.get_balance('c')",
    ]
    [preempted] = [note for note in failure["notes"] if "preempted" in note]
    assert preempted.endswith("self._balances[target] += amount  (preempted mid-line)")


def test_why_shows_each_write_of_a_lost_update(learner):
    learner.write(NAME, LOST_UPDATE)
    steps = json.loads(learner.run("why", NAME, "--json").stdout)["dry_run"]
    writes = [change for step in steps if "+=" in step["code"] for change in step["changes"]]
    assert sorted(write.partition("'c': ")[2][:2] for write in writes) == ["11", "12"]


def test_the_debugger_follows_the_interleaving(learner):
    learner.write(NAME, LOST_UPDATE)
    output = learner.run("test", NAME, "--pdb", stdin="n\n" * 30).stdout
    assert "(Pdb, thread 1)" in output and "(Pdb, thread 2)" in output
    assert "scheduler.py" not in output
