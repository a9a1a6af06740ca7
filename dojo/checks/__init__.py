"""Checks of answers, budgets and remarks, as functions of a DrillSpec and a GradingContext."""
