"""An asyncio event loop that runs in a virtual thread, on the virtual clock, with no sockets."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from math import inf
from typing import Any

from dojo.scheduling.scheduler import Aborted, get_scheduler


class _Task(asyncio.Task[Any]):
    """It has a short name for reports, and a hash that does not depend on its address."""

    def __init__(self, coroutine: Any, **options: Any) -> None:
        self.actor = get_scheduler().create_name("task")
        self._hash = get_scheduler().get_id(self)
        super().__init__(coroutine, **options)

    def __hash__(self) -> int:
        return self._hash


class VirtualEventLoop(asyncio.BaseEventLoop):
    def __init__(self, create_executor: Callable[[], Any]) -> None:
        super().__init__()
        self._scheduler = get_scheduler()
        self._selector = self  # the base class calls its `select`
        self._create_executor = create_executor
        self._executor: Any = None
        self._is_woken = False
        self._tasks: list[_Task] = []
        self.set_task_factory(self._create_task)

    def time(self) -> float:
        return self._scheduler.now

    def select(self, timeout: float | None) -> None:
        if self._scheduler.is_closed:
            raise Aborted
        if timeout != 0:
            self._is_woken = False
            self._scheduler.wait(None, lambda: self._is_woken, inf if timeout is None else timeout)

    def run_forever(self) -> None:
        thread = self._scheduler.current
        get_thread_name = thread.get_name
        thread.get_name = lambda: getattr(asyncio.current_task(self), "actor", get_thread_name())
        thread.hide_thread_state = self._hide_running_loop
        try:
            super().run_forever()
        except Aborted:
            for task in self._tasks:  # or the garbage collector would run their `finally` blocks
                with suppress(Aborted, Exception):
                    task.get_coro().close()  # type: ignore[union-attr]
            raise
        finally:
            thread.get_name, thread.hide_thread_state = get_thread_name, nullcontext

    def set_default_executor(self, executor: Any) -> None:
        self._executor = executor

    def run_in_executor(self, executor: Any, func: Any, *args: Any) -> Any:  # type: ignore[override]
        if executor is None:
            executor = self._executor = self._executor or self._create_executor()
        return super().run_in_executor(executor, func, *args)

    def default_exception_handler(self, context: dict[str, Any]) -> None:
        """Log nothing: the messages come from the garbage collector, at any later time."""

    @contextmanager
    def _hide_running_loop(self) -> Iterator[None]:
        """asyncio keeps the running loop and task for each real thread."""
        if task := asyncio.current_task(self):
            asyncio._leave_task(self, task)
        asyncio._set_running_loop(None)
        try:
            yield
        finally:
            asyncio._set_running_loop(self)
            if task:
                asyncio._enter_task(self, task)

    def _create_task(self, loop: Any, coroutine: Any, **options: Any) -> Any:
        self._tasks.append(task := _Task(coroutine, loop=loop, **options))
        return task

    def _process_events(self, events: None) -> None:
        pass

    def _write_to_self(self) -> None:
        self._is_woken = True
