"""Measure and compare functions that belong to no kata, on inputs built from their types."""
