"""Imported once by the forkserver, so that every worker starts with its modules loaded."""

# ruff: noqa: F401

import atexit
import gc
import os
import signal
import sys
from contextlib import suppress

# Hypothesis and pytest import these modules eagerly, and a passing grading uses none of them.
_LAZY_MODULE_PREFIXES = (
    "_colorize",
    "_pytest.cacheprovider",
    "_pytest.capture",
    "_pytest.doctest",
    "_pytest.legacypath",
    "_pytest.logging",
    "_pytest.pytester",
    "_pytest.subtests",
    "_pytest.tmpdir",
    "pygments",
    "unittest",
)
_FULL_COLLECTION_THRESHOLD = 200  # collections of the middle generation; the default is 10

signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C
gc.disable()
os.environ["HYPOTHESIS_NO_PLUGINS"] = "1"  # finding plugins reads every library's metadata

sys.set_lazy_imports("all")
sys.set_lazy_imports_filter(lambda _, name, __: name.startswith(_LAZY_MODULE_PREFIXES))
with suppress(Exception):  # this process has no stderr; a worker repeats the import and reports it
    import hypothesis
    import pytest
sys.set_lazy_imports("normal")
sys.set_lazy_imports_filter(None)

with suppress(Exception):
    import dojo.drill
    import dojo.workers.child
    import dojo.workers.worker

gc.freeze()
# `measure_space` unfreezes the heap, so a full collection would copy each of a worker's pages.
gc.set_threshold(*gc.get_threshold()[:2], _FULL_COLLECTION_THRESHOLD)
gc.enable()
atexit.register(os._exit, 0)  # skip interpreter finalization
