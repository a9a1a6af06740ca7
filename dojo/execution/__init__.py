"""The learner's source: restrictions, name binding, and calls under limits."""
