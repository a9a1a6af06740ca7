import pytest
from sklearn.preprocessing import StandardScaler
from sympy import Rational, erfinv, sqrt

from solutions.running_stats import RunningStats

from ..drills.test_running_stats import make_noise


def stats_of(values):
    stats = RunningStats()
    for value in values:
        stats.add(value)
    return stats


@pytest.mark.parametrize("centre", [0, 1e9])
def test_mean_and_variance_agree_with_scikit_learn(centre):
    values = make_noise(1000, centre)
    ours, theirs = stats_of(values), StandardScaler().fit([[value] for value in values])
    assert ours.mean() == pytest.approx(theirs.mean_[0], rel=0, abs=1e-5)
    assert ours.ml_variance() == pytest.approx(theirs.var_[0])


@pytest.mark.parametrize("percent", [50, 95, 99])
def test_z_agrees_with_sympy(percent):
    z = float(sqrt(2) * erfinv(Rational(percent, 100)))
    assert stats_of([-1, 1]).z_interval(percent / 100) == pytest.approx((-z, z))
