"""The drill of a function that writes its answer to a prefix of a list, and returns its length."""

from dojo.drill import Drill


class Compaction(Drill):
    may_change = True

    def outcome(self, run):
        """The elements after the prefix are ignored."""
        length, items = run.result, run.after[0]
        return {"returned": length, "prefix": items[:length] if isinstance(length, int) else items}
