"""Take measurements at increasing input sizes, for the budget checks and for profiling."""

from collections.abc import Callable, Iterable, Iterator


class StopSampling(Exception):
    """Raised by a `measure` callback to discard its size and all larger ones."""


def collect_samples[T](
    sizes: Iterable[int],
    measure: Callable[[int], T | None],
    is_sufficient: Callable[[dict[int, T]], bool] = lambda samples: False,
) -> dict[int, T]:
    """Return `measure(n)` by size, skipping None. Two or more samples may be sufficient."""
    samples: dict[int, T] = {}
    for n in sizes:
        if len(samples) > 1 and is_sufficient(samples):
            break
        try:
            if (sample := measure(n)) is not None:
                samples[n] = sample
        except StopSampling:
            break
    return samples


def generate_probe_sizes(stop: int, *, dense_until: int) -> Iterator[int]:
    """Sizes close enough to sample exponential growth: consecutive up to `dense_until`."""
    n = 2
    while n < stop:
        yield n
        n += 1 if n < dense_until else 2 * max(1, n // 12)


def select_three_sizes(sizes: list[int]) -> list[int]:
    """Return the first, middle and last of `sizes`, without duplicates."""
    return list(dict.fromkeys([sizes[0], sizes[len(sizes) // 2], sizes[-1]]))
