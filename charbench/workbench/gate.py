"""Minimums that a persona must reach."""

from collections.abc import Iterable, Mapping

from charbench.errors import UsageError
from charbench.workbench.measures import MEASURES, measure_named, spelled


def minimums_from(given: Iterable[tuple[object, object]]) -> dict[str, float]:
    """If a measure is named twice, the higher minimum holds."""
    minimums: dict[str, float] = {}
    for name, least in given:
        if spelled(name) == "loss":
            raise UsageError("A lower loss is better, so it has no minimum. Set one for coherence, which is 1 - loss.")
        measure = measure_named(name)
        minimums[measure] = max(_on_its_scale(measure, least), minimums.get(measure, 0))
    return minimums


def _on_its_scale(name: str, given: object) -> float:
    top = MEASURES[name].top
    try:
        least = float(str(given))
    except ValueError:
        raise UsageError(
            f"The minimum for {name} must be a number, as in {name}={0.8 * top:g}, not {given!r}."
        ) from None
    # 0.8 of 100 would let everything pass, unnoticed.
    if not 0 <= least <= top or (top > 1 and 0 < least <= 1):
        raise UsageError(
            f"{name} goes up to {top}, so {given} is no minimum for it. Write it as in {name}={0.8 * top:g}."
        )
    return least


def failures_of(
    scores: Mapping[str, float], skipped: Mapping[str, str], minimums: Mapping[str, float]
) -> tuple[str, ...]:
    """What was not measured has not passed."""
    return tuple(
        f"{name} is {scores[name]:g}, under {least:g}"
        if name in scores
        else f"{name} was not measured: {skipped[name]}"
        for name, least in minimums.items()
        if name not in scores or scores[name] < least
    )
