"""Turn a solved problem into a kata of the learner's own."""
