"""95% intervals, with twin pairs as the unit. A bootstrap undercovers at these sizes."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev, variance

from scipy.special import stdtrit

from charbench.scoring.shares import DECIMALS

Interval = tuple[float, float]


def score_interval(per_pair: Sequence[float], items: int) -> Interval | None:
    """None for a single pair, which has no spread to measure.

    A plain t interval undercovers near 0 and 100. This one agrees with it in the middle: it is Wilson's, with the t
    quantile, for as many independent items as would give the spread seen between the pairs.
    """
    if len(per_pair) < 2:
        return None
    share, squared_error = fmean(per_pair) / 100, variance(per_pair) / 100**2 / len(per_pair)
    independent = min(items, share * (1 - share) / squared_error) if squared_error else items
    pull = _quantile(len(per_pair)) ** 2 / independent
    centre = (share + pull / 2) / (1 + pull)
    half_width = sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return _rounded(100 * (centre - half_width), 100 * (centre + half_width), lowest=0)


def difference_interval(gains: Sequence[float], items: int) -> Interval | None:
    """A t interval. Pairs that happen to gain alike are still taken to vary by one item."""
    if len(gains) < 2:
        return None
    spread = max(stdev(gains), 100 * len(gains) / items)
    half_width = _quantile(len(gains)) * spread / sqrt(len(gains))
    return _rounded(fmean(gains) - half_width, fmean(gains) + half_width, lowest=-100)


def _quantile(pairs: int) -> float:
    return float(stdtrit(pairs - 1, 0.975))


def _rounded(low: float, high: float, lowest: float) -> Interval:
    return round(max(lowest, low), DECIMALS), round(min(100, high), DECIMALS)
