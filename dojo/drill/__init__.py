"""What drills import. docs/drills.md is the manual."""

from dojo.checks.assertions import (
    accepts,
    expect,
    expect_close,
    expect_error,
    expect_reproducible,
    in_any_order,
)
from dojo.checks.spec import Budget
from dojo.drill import stage
from dojo.drill.base import Drill
from dojo.execution.faults import Fault
from dojo.execution.runner import EXTENDED_RECURSION_LIMIT
from dojo.generators.strategies import Script, arguments, scripts
from dojo.meter.program import MODULE_NAME as ATTEMPT_MODULE_NAME
from dojo.meter.program import override_recursion_limit
from dojo.meter.space import MAX_CACHED_INT, measure_memory
from dojo.meter.steps import CostCategory
from dojo.values.calls import Call, Shown
from dojo.values.comparison import is_close, is_equal
from dojo.values.formatting import show

__all__ = [
    "ATTEMPT_MODULE_NAME",
    "EXTENDED_RECURSION_LIMIT",
    "MAX_CACHED_INT",
    "Budget",
    "Call",
    "CostCategory",
    "Drill",
    "Fault",
    "Script",
    "Shown",
    "accepts",
    "arguments",
    "expect",
    "expect_close",
    "expect_error",
    "expect_reproducible",
    "in_any_order",
    "is_close",
    "is_equal",
    "measure_memory",
    "override_recursion_limit",
    "scripts",
    "show",
    "stage",
]
