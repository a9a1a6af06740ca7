"""Both ends of the process boundary: jobs, workers, their limits, and the verdict cache."""
