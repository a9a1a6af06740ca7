"""Have pytest collect one drill, and run its tests one at a time."""

import os
import traceback
import warnings
from collections.abc import Callable

import pytest
import pytest_timeout

from dojo.content.catalog import Kata, register_packages
from dojo.execution.attempt import Attempt
from dojo.execution.faults import DrillError
from dojo.execution.resource_limits import restart_timeout
from dojo.grading import plugin
from dojo.results import Failure

_UNUSED_PLUGINS = (
    "cacheprovider faulthandler debugging doctest junitxml pastebin stepwise logging "
    "capture tmpdir unittest setuponly setupplan legacypath unraisableexception threadexception "
    "warnings recwarn monkeypatch assertion subtests terminalprogress terminal pytester"
)
_TRACEBACK = pytest.StashKey[str]()


def collect_drill(kata: Kata, callback: Callable[[list[pytest.Item]], None]) -> None:
    """Collect the kata's drill, and pass its tests to `callback`. Config files are ignored."""
    collector = _CollectorPlugin(callback)
    for name in ("PYTEST_ADDOPTS", "PYTEST_PLUGINS", "PYTEST_TIMEOUT"):
        os.environ.pop(name, None)
    register_packages(kata.root)
    arguments = [str(kata.drill_path), "-c", os.devnull, f"--rootdir={kata.drill_path.parent}"]
    arguments += ["--import-mode=append"]
    arguments += ["--noconftest", "--disable-plugin-autoload", f"--confcutdir={kata.root}"]
    arguments += [f"-pno:{name}" for name in _UNUSED_PLUGINS.split()]
    with warnings.catch_warnings(action="ignore"):
        status = pytest.main(arguments, [plugin, pytest_timeout, collector])
    if collector.errors:
        raise collector.errors[0]
    if status == pytest.ExitCode.USAGE_ERROR:
        raise DrillError(f"the drill of {kata.name} cannot run: try `pytest {kata.drill_path}`")


def run_test(
    item: pytest.Item, attempt: Attempt, on_failure: Callable[[Failure], bool] = lambda _: False
) -> plugin.ItemResult:
    item.config.stash[plugin.ATTEMPT] = attempt
    item.config.stash[plugin.ON_FAILURE] = on_failure
    item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
    if plugin.RESULT not in item.stash:
        reason = item.stash.get(_TRACEBACK, "it was skipped")
        raise DrillError(f"{item.nodeid} is broken:\n{reason}")
    result = item.stash[plugin.RESULT]
    del item.stash[plugin.RESULT]
    return result


class _CollectorPlugin:
    def __init__(self, callback: Callable[[list[pytest.Item]], None]) -> None:
        self._callback = callback
        self.errors: list[BaseException] = []

    def pytest_ignore_collect(self) -> bool:
        return True  # skips the drill's siblings; pytest never asks about an explicit argument

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            raise DrillError(report.longreprtext)

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        self._callback(session.items)
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, item: pytest.Item, call: pytest.CallInfo[None]) -> None:
        if call.excinfo and plugin.RESULT not in item.stash:
            item.stash[_TRACEBACK] = "".join(traceback.format_exception(call.excinfo.value))
        call.excinfo = None  # pytest's own report is unused, and slow to build

    @pytest.hookimpl(tryfirst=True)
    def pytest_timeout_set_timer(self) -> bool:
        restart_timeout()
        return True

    def pytest_internalerror(self, excinfo: pytest.ExceptionInfo[BaseException]) -> bool:
        self.errors.append(excinfo.value)
        return True
