from dojo.drill import Budget, Call, Drill, Fault, arguments, stage
from solutions.approaches.longest_unique_substring import brute_force
from tests.drills.support.arrays import (
    PRINTABLE,
    is_valid_string,
    make_random_string,
    make_random_strings,
    make_string_strategy,
)


def make_periodic_string(n, distinct_count=6):
    """A short substring, repeated."""
    return (PRINTABLE[:distinct_count] * n)[:n]


def random_characters(n):
    """Random characters from an alphabet of 10."""
    # With all 95, the longest window still grows at these sizes, and reads as O(n) space.
    return make_random_string(PRINTABLE[:10], n)


class TestLongestUniqueSubstring(Drill):
    inputs = arguments(make_string_strategy("abcA ", min_size=0))
    oracle = brute_force
    edges = {
        "an empty string": "",
        "one space": " ",
        "a repeat from before the window": "abba",
        "the answer overlaps the previous window": "abac",
        "every character": PRINTABLE,
    }
    time = Budget(on=[make_periodic_string, random_characters], sizes=(128, 2048))

    def samples(self):
        return make_random_strings("abcdefAB1 !")

    def allows(self, s):
        return is_valid_string(s, (0, 100_000), PRINTABLE)

    @stage.budget
    def test_does_not_rescan_the_window(self, kata):
        # The alphabet bounds the window, so rescanning shows with a longer window, not with a
        # longer string. Built-ins are excluded: no interviewer fails `in` on so short a window.
        texts = (
            make_periodic_string(1000),
            make_periodic_string(1000, distinct_count=len(PRINTABLE)),
        )
        with kata.unreported():
            short, long = (
                kata.run(Call("longest_unique_substring", s)).step_profile for s in texts
            )
        short_steps, long_steps = (
            profile.steps - sum(profile.builtin_steps.values()) for profile in (short, long)
        )
        if long_steps > 4 * short_steps:
            headline = "too slow: grows like n times the length of the answer, the budget is O(n)"
            note = (
                f"On 1,000 characters, it takes {short_steps:,} steps if 6 are distinct "
                f"and {long_steps:,} if 95 are."
            )
            raise Fault("time", headline, note, line=long.hottest_line)
