"""Arguments and results: nodes, calls, copying, formatting and comparison."""
