from math import fsum, sqrt
from statistics import NormalDist, fmean


class TwoPassStats:
    """The two-pass algorithm: store every value, then compute the mean and the deviations."""

    def __init__(self) -> None:
        self._values: list[float] = []

    def __len__(self) -> int:
        return len(self._values)

    def add(self, value: float) -> None:
        self._values.append(value)

    def mean(self) -> float:
        if not self._values:
            raise ValueError("there are no numbers")
        return fmean(self._values)

    def ml_variance(self) -> float:
        mean = self.mean()
        return fsum((value - mean) ** 2 for value in self._values) / len(self)

    def unbiased_variance(self) -> float:
        if len(self) < 2:
            raise ValueError("this needs two numbers")
        return self.ml_variance() * len(self) / (len(self) - 1)

    def z_interval(self, confidence: float = 0.95) -> tuple[float, float]:
        z = NormalDist().inv_cdf((1 + confidence) / 2)
        margin = z * sqrt(self.unbiased_variance() / len(self))
        return self.mean() - margin, self.mean() + margin
