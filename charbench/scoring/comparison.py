"""The paired difference of two runs of the same scripts."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import fmean

from charbench.scoring.aggregate import Outcomes
from charbench.scoring.intervals import difference_interval
from charbench.scoring.shares import DECIMALS
from charbench.types import Item


@dataclass(frozen=True)
class Difference:
    first: float
    second: float
    difference: float  # second minus first
    interval: tuple[float, float] | None
    beyond_noise: bool | None  # unknown with one twin pair
    pairs: int


def paired_differences(first: Iterable[Item], second: Iterable[Item]) -> dict[str, Difference]:
    """Over the twin pairs that both runs hold."""
    outcomes = Outcomes(first)
    firsts, seconds = outcomes.scores_by_pair(), Outcomes(second).scores_by_pair()
    differences = {}
    for name, one in firsts.items():
        other = seconds[name]
        if shared := sorted(one.keys() & other.keys()):
            differences[name] = paired_difference(one, other, outcomes.count(name, shared))
    return differences


def paired_difference(first: Mapping[int, float], second: Mapping[int, float], items: int) -> Difference:
    """From each run's score by twin pair. `items` is the number behind the pairs that they share."""
    shared = sorted(first.keys() & second.keys())
    gains = [second[pair] - first[pair] for pair in shared]
    interval = difference_interval(gains, items)
    return Difference(
        first=round(fmean(first[pair] for pair in shared), DECIMALS),
        second=round(fmean(second[pair] for pair in shared), DECIMALS),
        difference=round(fmean(gains), DECIMALS),
        interval=interval,
        beyond_noise=not interval[0] <= 0 <= interval[1] if interval else None,
        pairs=len(shared),
    )
