"""Run multithreaded code under a deterministic scheduler, and search its interleavings."""
