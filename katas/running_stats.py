"""Mean, variance and a confidence interval, in one pass (在线均值与方差).

Numbers arrive one at a time, too many to keep. So far there are n, and S is
the sum of their squared distances from their mean. A statistic that needs
more numbers than have arrived raises ValueError.

    >>> stats = RunningStats()
    >>> for value in [2, 4, 4, 4, 5, 5, 7, 9]:
    ...     stats.add(value)
    >>> len(stats), stats.mean(), stats.ml_variance()
    (8, 5.0, 4.0)
    >>> [round(x, 3) for x in (stats.unbiased_variance(), *stats.z_interval())]
    [4.571, 3.518, 6.482]

Be right to within 1e-6 on small numbers, and 0.001 on numbers such as
10⁹ ± 10. A variance is never negative.

Budget: O(1) time a call, and O(1) space.
"""


class RunningStats:
    """The statistics of a stream of numbers."""

    def __init__(self) -> None:
        """Start with no numbers."""
        raise NotImplementedError

    def __len__(self) -> int:
        """Return n."""
        raise NotImplementedError

    def add(self, value: float) -> None:
        """Take in one more number."""
        raise NotImplementedError

    def mean(self) -> float:
        """Return the mean."""
        raise NotImplementedError

    def ml_variance(self) -> float:
        """Return the maximum-likelihood variance, S / n."""
        raise NotImplementedError

    def unbiased_variance(self) -> float:
        """Return the unbiased variance, S / (n - 1)."""
        raise NotImplementedError

    def z_interval(self, confidence: float = 0.95) -> tuple[float, float]:
        """Return the ends, low and high, of mean ± z·√(unbiased variance / n).

        A standard normal variable lies between -z and z with the chance
        `confidence`, which is above 0 and below 1. `statistics.NormalDist`
        can find z.
        """
        raise NotImplementedError
