"""Imported once by the forkserver for PyTorch answers, which takes seconds.

It runs no operation: PyTorch's thread pools and autograd threads would not survive a fork.
"""

# ruff: noqa: F401

import gc
from contextlib import suppress

import dojo.workers.preload

gc.disable()
with suppress(Exception):  # a worker repeats the import and reports it
    import dojo.checks.gradients
gc.freeze()
gc.enable()
