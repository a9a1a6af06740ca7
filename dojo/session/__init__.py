"""A timed attempt, a mock or a quiz: events in, state out, and no terminal."""
