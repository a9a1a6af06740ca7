"""Run a drill on an attempt: the pytest plugin, diagnosis, shrinking, tracing and repair."""
