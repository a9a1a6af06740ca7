"""Items that report their comparisons to a drill."""

from dojo.generators.shapes import probes

__all__ = ["probes"]
