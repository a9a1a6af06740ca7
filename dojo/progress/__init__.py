"""The journal, reviews and the plan."""
