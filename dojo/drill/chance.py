"""Assertions on the frequency of a random event."""

from dojo.checks.assertions import check_chance, check_distribution

__all__ = ["check_chance", "check_distribution"]
