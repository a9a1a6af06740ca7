"""Random scripts in which most calls succeed, since a model tries each call first."""

from random import Random

from hypothesis import strategies as st

from dojo.drill import Script

_LENGTHS = (6, 12, 24)
_TRY_COUNTS = (1, 6, 6, 6)  # a single try keeps some calls that fail


def guided_scripts(model_class, calls, *, gaps=()):
    """Return a strategy of scripts for `model_class`, whose failed calls must change nothing.

    Each of `calls` is a method's name and a source for each argument: a sequence of values, or a
    function of a `Random`. Repeat a call to give it more weight. With `gaps`, each step starts
    with a timestamp, which advances by one of them.
    """

    def make_script(length, seed):
        rng, model, steps, timestamp = Random(seed), model_class(), [], []
        for _ in range(length):
            name, *sources = rng.choice(calls)
            if gaps:
                timestamp = [sum(timestamp) + rng.choice(gaps)]
            for _ in range(rng.choice(_TRY_COUNTS)):
                args = [*timestamp, *(draw_value(rng, source) for source in sources)]
                if _try_call(getattr(model, name), args):
                    break
            steps.append((name, *args))
        return Script(steps)

    return st.builds(make_script, st.sampled_from(_LENGTHS), st.integers(0, 2**32))


def draw_value(rng, source):
    return source(rng) if callable(source) else rng.choice(source)


def list_steps(script):
    return [*script.before, *script.steps]


def _try_call(method, args):
    """Call `method`, and return whether it succeeded: None and False report a failure."""
    result = method(*args)
    return method.__annotations__["return"] is None or (result is not None and result is not False)
