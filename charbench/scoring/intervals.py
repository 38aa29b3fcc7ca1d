"""95% t intervals over twin pairs. A bootstrap undercovers at these sizes."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

from scipy.special import stdtrit

from charbench.scoring.shares import DECIMALS


def t_interval(per_pair: Sequence[float], lowest: float = 0, highest: float = 100) -> tuple[float, float] | None:
    """None for a single pair, which has no spread to measure."""
    if len(per_pair) < 2:
        return None
    mean = fmean(per_pair)
    half_width = float(stdtrit(len(per_pair) - 1, 0.975)) * stdev(per_pair) / sqrt(len(per_pair))
    return round(max(lowest, mean - half_width), DECIMALS), round(min(highest, mean + half_width), DECIMALS)
