"""Receive `sys.monitoring` events for the duration of a block."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from types import CodeType, FrameType

TOOL_ID = 4  # not one of those reserved for debuggers, coverage tools and profilers


@contextmanager
def register_callbacks(callbacks: Mapping[int, Callable[..., object]]) -> Iterator[None]:
    """Reserve `TOOL_ID`. The caller enables the events, and they are disabled on exit."""
    sys.monitoring.use_tool_id(TOOL_ID, "dojo")
    try:
        for event, callback in callbacks.items():
            sys.monitoring.register_callback(TOOL_ID, event, callback)
        yield
    finally:
        sys.monitoring.free_tool_id(TOOL_ID)


@contextmanager
def watch_lines(filename: str, callback: Callable[[FrameType], None], limit: int) -> Iterator[None]:
    """Call `callback` before each of the first `limit` lines that run in `filename`."""
    line_counts = count(1)

    def on_line(code: CodeType, _line: int) -> None:
        if code.co_filename == filename:
            callback(sys._getframe(1))
            if next(line_counts) == limit:
                sys.monitoring.set_events(TOOL_ID, sys.monitoring.events.NO_EVENTS)

    with register_callbacks({sys.monitoring.events.LINE: on_line}):
        sys.monitoring.set_events(TOOL_ID, sys.monitoring.events.LINE)
        yield
