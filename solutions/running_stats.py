"""Streaming mean, variance and confidence interval (在线均值与方差).

Numbers arrive in a stream that is too large to store. Let n be their count
so far, and S = Σ(x - mean)². Raise ValueError if n is too small for the
requested statistic.

    >>> stats = RunningStats()
    >>> for value in [2, 4, 4, 4, 5, 5, 7, 9]:
    ...     stats.add(value)
    >>> len(stats), stats.mean(), stats.ml_variance()
    (8, 5.0, 4.0)
    >>> [round(x, 3) for x in (stats.unbiased_variance(), *stats.z_interval())]
    [4.571, 3.518, 6.482]

The absolute error must be at most 1e-6 on small numbers, and 0.001 on numbers
such as 10⁹ ± 10. A variance is never negative.

Budget: O(1) time per call, and O(1) space.
"""

from math import sqrt
from statistics import NormalDist


class RunningStats:
    """The statistics of a stream of numbers."""

    def __init__(self) -> None:
        """Start with no numbers."""
        self._n = 0
        self._mean = 0.0
        self._m2 = 0.0  # S

    def __len__(self) -> int:
        """Return n."""
        return self._n

    def add(self, value: float) -> None:
        """Add `value` to the stream."""
        # Welford's algorithm multiplies only deviations, which avoids catastrophic cancellation.
        delta = value - self._mean
        self._n += 1
        self._mean += delta / self._n
        self._m2 += delta * (value - self._mean)

    def mean(self) -> float:
        """Return the mean."""
        self._require_count(1)
        return self._mean

    def ml_variance(self) -> float:
        """Return the maximum-likelihood variance, S / n."""
        self._require_count(1)
        return self._m2 / self._n

    def unbiased_variance(self) -> float:
        """Return the unbiased variance, S / (n - 1)."""
        self._require_count(2)
        return self._m2 / (self._n - 1)

    def z_interval(self, confidence: float = 0.95) -> tuple[float, float]:
        """Return (low, high) = mean ± z·√(unbiased variance / n).

        P(-z < Z < z) = `confidence` for a standard normal Z, and
        0 < confidence < 1. `statistics.NormalDist` can compute z.
        """
        if not 0 < confidence < 1:
            raise ValueError("the confidence must lie strictly between 0 and 1")
        z = NormalDist().inv_cdf((1 + confidence) / 2)
        margin = z * sqrt(self.unbiased_variance() / self._n)
        return self._mean - margin, self._mean + margin

    def _require_count(self, min_count: int) -> None:
        if self._n < min_count:
            raise ValueError(f"this statistic needs at least {min_count} values")
