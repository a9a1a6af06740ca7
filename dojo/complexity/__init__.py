"""Complexity formulas, sampling at growing sizes, and fitting the samples to a formula."""
