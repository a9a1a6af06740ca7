"""Measure the memory and the call depth of code that is not instrumented."""

import gc
import re
import sys
import threading
import traceback
import tracemalloc
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from types import CodeType, FrameType
from typing import Any, NamedTuple

from dojo.meter.monitoring import TOOL_ID, register_callbacks
from dojo.meter.steps import StepLimitReached

Action = Callable[[], object]
type _Callback = Callable[..., None]

# CPython caches the ints up to this one: equal ones are one object, and allocate no memory.
MAX_CACHED_INT = next(n for n in count() if int(str(n + 1)) is not int(str(n + 1)))

_TRACEBACK_DEPTH = 4  # frames stored per allocation, to reach the line that called a library
_MAX_EVENTS = 200_000  # line events are slow, and must not cause a timeout
_BASELINE_BYTES = 500  # added to each peak, so that ratios of small peaks are stable
_INT_BYTES = 48  # the size charged for an int, whatever its bit length
_LIVE_INT_COPIES = 4  # of a long int, during an addition or a multiplication
_MIN_NUMPY_BUFFER_SIZE = 16  # elements

_EVENTS = sys.monitoring.events
_ENTRY_EVENTS = _EVENTS.PY_START, _EVENTS.PY_RESUME, _EVENTS.PY_THROW
_EXIT_EVENTS = _EVENTS.PY_RETURN, _EVENTS.PY_YIELD, _EVENTS.PY_UNWIND
_CALL_EVENTS = sum(_ENTRY_EVENTS + _EXIT_EVENTS)
_LIST_CALL_IN_LOOP = re.compile(r"(?m)^( *)(?:for|while) .*\n(?:\1 .*\n)*?\1 .*= list\(")


class MemoryUsage(NamedTuple):
    peak: int  # bytes
    retained: int  # bytes still allocated when the action returns, including its result


class SpaceUsage(NamedTuple):
    peak: int  # bytes, excluding the arguments and the call stack
    extra: int  # `peak`, excluding what is stored in the arguments and in the result
    depth: int  # of the call stack
    item_count: int = 0  # in the lists of lists that are attributes of `self`
    digit_bytes: int = 0  # of long ints, which `peak` and `extra` count as one word each


def measure_memory(action: Action) -> MemoryUsage:
    with _trace_allocations():
        result = action()
        peak = tracemalloc.get_traced_memory()[1]
        retained = _measure_live_bytes()
    del result
    return MemoryUsage(peak, retained)


def measure_space(prepare: Callable[[], Action], filename: str, text: str = "") -> SpaceUsage:
    """`prepare` copies the arguments, and returns an action that holds the only references to them.

    The copying is traced too, so that replacing part of an argument costs nothing. `text` is the
    source of `filename`.
    """
    monitor = _CallMonitor(filename)
    callbacks = _map_call_events(monitor.on_entry, monitor.on_exit)
    with (
        _minimize_numpy_buffers(),
        register_callbacks(callbacks | {_EVENTS.PY_UNWIND: monitor.on_unwind}),
        _trace_allocations(),
    ):
        action = prepare()
        argument_bytes = _measure_live_bytes()
        free_list_bytes = _fill_free_lists(of_lists=bool(_LIST_CALL_IN_LOOP.search(text)))
        sys.monitoring.set_events(TOOL_ID, _CALL_EVENTS)
        tracemalloc.reset_peak()
        result = action()
        peak = max(tracemalloc.get_traced_memory()[1], monitor.peak_bytes)
        sys.monitoring.set_events(TOOL_ID, _EVENTS.NO_EVENTS)
        peak += _BASELINE_BYTES - monitor.frame_bytes - monitor.digit_bytes - free_list_bytes
        live_bytes = _measure_live_bytes()
        del action, result
        output_bytes = max(argument_bytes, live_bytes - _measure_live_bytes())
    extra = max(peak - output_bytes, 0)
    peak = max(peak - argument_bytes, 0)
    return SpaceUsage(peak, extra, monitor.max_depth, monitor.item_count, monitor.digit_bytes)


def measure_call_depth(action: Action, filename: str) -> tuple[int, int | None]:
    """The maximum depth of the calls in `filename`, and the line that makes most of those calls."""
    lines: Counter[int] = Counter()
    monitor = _CallMonitor(filename, lines)
    with register_callbacks(_map_call_events(monitor.on_entry, monitor.on_exit)):
        sys.monitoring.set_events(TOOL_ID, _CALL_EVENTS)
        action()
    return monitor.max_depth, max(lines, key=lines.__getitem__, default=None)


class _CallMonitor:
    """Track the calls in one file, in every thread: an attempt may start one to recurse in.

    The callbacks run while memory is traced, so they create no frame object at each call.
    """

    def __init__(self, filename: str, caller_lines: Counter[int] | None = None) -> None:
        self.filename = filename
        self.depth = self.max_depth = 0
        self.caller_lines = caller_lines  # the stack is sampled whenever `max_depth` doubles
        self.digit_bytes = 0  # not charged: an int counts as one word, as an addition is one step
        self.frame_bytes = self._frame_count = 0  # of the frame objects that tracebacks hold
        self.item_count = 0
        self.peak_bytes = 0  # up to the last inspection of a frame
        self._inspections_left = [0, 4, 4]  # by depth

    def on_entry(self, code: CodeType, _offset: int, _error: object = None) -> None:
        if code.co_filename != self.filename:
            return
        self.depth += 1
        if self.depth > self.max_depth:
            self.max_depth = self.depth
            if self.caller_lines is not None and self.depth.bit_count() == 1:
                for frame, line in traceback.walk_stack(sys._getframe(1).f_back):
                    if frame.f_code.co_filename == self.filename:
                        self.caller_lines[line] += 1

    def on_unwind(self, code: CodeType, offset: int, error: object) -> None:
        if code.co_filename == self.filename and self._frame_count < self.max_depth:
            self._frame_count += 1
            self.frame_bytes += sys.getsizeof(sys._getframe(1))
        self.on_exit(code, offset, error, stack_level=2)

    def on_exit(self, code: CodeType, _offset: int, _value: object, stack_level: int = 1) -> None:
        # At depth 0, the call began in another thread before monitoring did.
        if code.co_filename != self.filename or not self.depth:
            return
        if self.depth < len(self._inspections_left) and self._inspections_left[self.depth]:
            self._inspections_left[self.depth] -= 1
            # The inspection allocates too, which would mask a small peak of the attempt's.
            self.peak_bytes = max(self.peak_bytes, tracemalloc.get_traced_memory()[1])
            self._inspect_locals(sys._getframe(stack_level))
            tracemalloc.reset_peak()
        self.depth -= 1

    def _inspect_locals(self, frame: FrameType) -> None:
        digit_bytes = sum(map(_count_digit_bytes, frame.f_locals.values()))
        self.digit_bytes = max(self.digit_bytes, digit_bytes)
        self.item_count = max(self.item_count, _count_table_items(frame.f_locals.get("self")))


def _count_table_items(instance: object) -> int:
    """The items in the rows of each list of lists that `instance` refers to."""
    item_count = 0
    for table in gc.get_referents(instance):
        if type(table) is list and table and type(table[0]) is list:
            for row in table:
                item_count += len(row) if type(row) is list else 0
    return item_count


def _count_digit_bytes(value: Any) -> int:
    if type(value) is int:
        return _LIVE_INT_COPIES * _get_excess_bytes(value)
    if isinstance(value, dict):
        return sum(map(_get_excess_bytes, dict.values(value)))
    if type(value) is list and value:
        if any(map(_get_excess_bytes, (value[0], value[len(value) // 2], value[-1]))):
            return sum(map(_get_excess_bytes, value))
    return 0


def _get_excess_bytes(value: Any) -> int:
    return max(0, sys.getsizeof(value) - _INT_BYTES) if type(value) is int else 0


def find_peak_allocation_line(action: Action, filename: str) -> int | None:
    """The line of `filename` that allocates the most memory in the first `_MAX_EVENTS` events."""
    bytes_by_line: Counter[int] = Counter()  # live at a high-water mark, or allocated temporarily
    line = high_water_mark = event_count = 0
    thread_id, previous_event = threading.get_ident(), ""

    def record_event(event: str, code: CodeType, _location: int, _value: object = None) -> None:
        nonlocal bytes_by_line, line, high_water_mark, event_count, previous_event
        if code.co_filename != filename or threading.get_ident() != thread_id:
            return
        is_first_jump, previous_event = event == "jump" != previous_event, event
        if is_first_jump:  # consecutive jumps are a one-line loop, which has no line events
            return
        event_count += 1
        if event_count > _MAX_EVENTS:
            sys.monitoring.clear_tool_id(TOOL_ID)
            raise StepLimitReached
        live_bytes, peak = tracemalloc.get_traced_memory()
        bytes_by_line[line] = max(bytes_by_line[line], peak - max(live_bytes, high_water_mark))
        if live_bytes > 1.2 * high_water_mark:
            high_water_mark = live_bytes
            bytes_by_line |= _measure_live_bytes_by_line(filename)
        if event == "entry":
            sys.monitoring.set_local_events(TOOL_ID, code, _EVENTS.LINE | _EVENTS.JUMP)
        frame = sys._getframe(1).f_back if event == "exit" else sys._getframe(1)
        line = frame.f_lineno if frame and frame.f_code.co_filename == filename else 0
        tracemalloc.reset_peak()

    callbacks = _map_call_events(partial(record_event, "entry"), partial(record_event, "exit"))
    callbacks[_EVENTS.LINE] = partial(record_event, "line")
    callbacks[_EVENTS.JUMP] = partial(record_event, "jump")
    with register_callbacks(callbacks), _trace_allocations(_TRACEBACK_DEPTH):
        sys.monitoring.set_events(TOOL_ID, _CALL_EVENTS)
        with suppress(StepLimitReached):
            action()
    del bytes_by_line[0]
    return max(bytes_by_line, key=bytes_by_line.__getitem__, default=None)


def _measure_live_bytes_by_line(filename: str) -> Counter[int]:
    live_bytes: Counter[int] = Counter()
    for block in tracemalloc.take_snapshot().statistics("traceback"):
        frames = [frame for frame in block.traceback if frame.filename in (filename, __file__)]
        if frames and frames[-1].filename == filename:
            live_bytes[frames[-1].lineno] += block.size
    return live_bytes


def _fill_free_lists(*, of_lists: bool) -> int:
    """Fill CPython's free list of ints, and perhaps of lists. Return the bytes that they take.

    Otherwise arithmetic on long ints makes a free list grow, which looks like a leak; so does
    `list(…)`, which never takes from its own. A full one hides a few lists, so it is optional.
    """
    initial_bytes = tracemalloc.get_traced_memory()[0]
    list(range(MAX_CACHED_INT + 1, MAX_CACHED_INT + 201))
    [[] for _ in range(100 if of_lists else 0)]
    return tracemalloc.get_traced_memory()[0] - initial_bytes


def _measure_live_bytes() -> int:
    gc.collect()
    return tracemalloc.get_traced_memory()[0]


def _map_call_events(on_entry: _Callback, on_exit: _Callback) -> dict[int, _Callback]:
    return dict.fromkeys(_ENTRY_EVENTS, on_entry) | dict.fromkeys(_EXIT_EVENTS, on_exit)


@contextmanager
def _minimize_numpy_buffers() -> Iterator[None]:
    """A ufunc's buffers grow with its operands up to 8,192 elements, which distorts the fit."""
    if not (numpy := sys.modules.get("numpy")):
        yield
        return
    with numpy.errstate():  # restores the buffer size on exit
        numpy.setbufsize(_MIN_NUMPY_BUFFER_SIZE)
        yield


@contextmanager
def _trace_allocations(frame_count: int = 1) -> Iterator[None]:
    gc.freeze()  # so that each collection skips the grader's own objects
    gc.collect()  # also empties the free lists, whose reuse tracemalloc cannot see
    tracemalloc.start(frame_count)
    try:
        yield
    finally:
        tracemalloc.stop()
        gc.unfreeze()
