"""Scripts whose calls take a timestamp as their first argument."""

from itertools import accumulate, pairwise

from hypothesis import strategies as st

from dojo.drill import Script


class Relative(int):
    """An argument that is a timestamp, given as an offset from that of its call."""


def add_timestamps(steps, gaps=None, *, new=(), before=()):
    """Return a script in which time advances by `gaps`, or else by 1, before each step."""
    steps = [*before, *steps]
    timed_steps = [
        (name, time, *(max(1, time + a) if isinstance(a, Relative) else a for a in args))
        for (name, *args), time in zip(steps, accumulate(gaps or [1] * len(steps)))
    ]
    return Script(timed_steps[len(before) :], new, timed_steps[: len(before)])


@st.composite
def timed_scripts(draw, *, new=(), gaps=(1, 1, 1, 2, 3), **methods):
    """Like `scripts`, with the timestamps added. The scripts have up to 30 steps."""
    step = st.one_of(*(st.tuples(st.just(name), *args) for name, args in methods.items()))
    timed_step = st.tuples(step, st.sampled_from(gaps))
    pairs = draw(st.lists(timed_step, min_size=draw(st.sampled_from([1, 8, 20])), max_size=30))
    return add_timestamps(*zip(*pairs), new=draw(st.tuples(*new)))


def has_increasing_timestamps(script, maximum=10**9):
    times = [0, *(step[1] for step in (*script.before, *script.steps)), maximum + 1]
    return all(earlier < later for earlier, later in pairwise(times))
