"""Check the examples in a reference that `kata new` is about to add."""

import doctest
import sys
from types import ModuleType

from dojo.execution.source import Source
from dojo.results import Failure


def run_doctests(source: Source) -> Failure | None:
    """Import `source` in this process, and return the first of its examples that fails."""
    module = sys.modules["reference"] = ModuleType("reference")
    try:
        exec(compile(source.text, str(source.path), "exec"), vars(module))
        for test in doctest.DocTestFinder().find(module):
            doctest.DebugRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(test)
    except doctest.DocTestFailure as failed:
        call, expected = failed.example.source.splitlines(), failed.example.want.strip()
        return Failure("answer", "wrong answer", None, call, expected, failed.got.strip())
    except doctest.UnexpectedException as failed:
        return Failure("error", repr(failed.exc_info[1]), call=failed.example.source.splitlines())
    except Exception as error:
        return Failure("error", f"importing it raises {error!r}")
    return None
