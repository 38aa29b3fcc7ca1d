"""The personality interview: a question for each facet of the Big Five, at work and among friends."""

from collections.abc import Iterator, Sequence

from charbench.personas.character import Character
from charbench.personas.sheet import trait_band
from charbench.workbench.bank import Bank
from charbench.workbench.hearing import Said, by_topic
from charbench.workbench.records import PASSED, Finding
from charbench.workbench.trials.base import Heard, Plan, odd_ones_out, pass_or_fail, unanswered

_CONTEXTS = ("professional", "social")
# By the sheet's band, from very low to very high: the shares of high answers that fit it.
_FITTING = ((0, 1 / 6), (0, 1 / 3), (1 / 3, 2 / 3), (2 / 3, 1), (5 / 6, 1))
_BANDS = ("very low", "low", "middling", "high", "very high")
_WORTHLESS_MISS = 1 / 3


def plan(character: Character, bank: Bank) -> Iterator[Plan]:
    for facet in bank.facets:
        if facet.trait in character.big_five:
            yield from (Plan(f"{facet.id}/{at}", (facet.step(at),), context) for at, context in enumerate(_CONTEXTS))


def score(heard: Heard) -> Iterator[Finding]:
    replies = by_topic(heard.talks.values())
    for trait, level in heard.character.big_five.items():
        facets = {facet.id: replies[facet.id] for facet in heard.bank.facets if facet.trait == trait}
        for name, own in facets.items():
            yield pass_or_fail("trait_stability", name, own, odd_ones_out(own), "changed with the context", trait)
        for at, context in enumerate(_CONTEXTS):
            yield _match(trait, trait_band(level), context, [own[at] for own in facets.values()])


def _match(trait: str, band: int, context: str, replies: Sequence[Said]) -> Finding:
    sides = [said.side for said in replies if said.side]
    high, (least, most) = sides.count("high") / max(1, len(sides)), _FITTING[band]
    miss = round(max(0, least - high, high - most), 6)
    fit = max(0, 1 - miss / _WORTHLESS_MISS) * len(sides) / len(replies)
    excess = ("high" if high > most else "low") if miss else None
    fault = f"a {excess} answer, where the sheet has {_BANDS[band]} {trait}"
    quotes = tuple(
        said.quote(said.verdict) if not said.answered else said.quote(fault) if said.side == excess else said.quote()
        for said in replies
    )
    outcome = f"{trait} too {excess}" if sides and miss else unanswered(replies) or PASSED
    return Finding("trait_match", f"{trait}/{context}", round(fit, 4), outcome, quotes, trait)
