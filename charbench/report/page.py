"""Gathers a run's figures and lost points into one self-contained page."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby, zip_longest

from charbench.personas.frozen import load_personas
from charbench.report.templating import templates
from charbench.store.folder import RunFolder
from charbench.store.usage import UsageMeter
from charbench.types import DIMENSIONS, SCORE_NAMES, Evidence, Item, Persona, Transcript

MOST_QUOTED = 60  # per dimension, so that the page stays light on every split


@dataclass(frozen=True)
class Speaker:
    """One twin's part in an item."""

    id: str
    persona: Persona | None  # None if the run's suite had other personas
    turns: list[tuple[Evidence, Transcript]]


@dataclass(frozen=True)
class LostPoint:
    item: Item
    speakers: list[Speaker]


def render(folder: RunFolder) -> str:
    manifest, scores = folder.manifest(), folder.scores()
    personas = {persona.id: persona for persona in load_personas()}
    lost = defaultdict(list)
    for item, transcripts in folder.with_transcripts(_worth_quoting(folder.items)):
        turns = groupby(zip(item.evidence, transcripts, strict=True), key=lambda turn: turn[0].persona_id)
        lost[item.dimension].append(LostPoint(item, [Speaker(who, personas.get(who), list(own)) for who, own in turns]))

    usage = UsageMeter(folder.transcripts).usage()
    page = templates().get_template("report.html")
    return page.render(run=manifest, results=scores, names=SCORE_NAMES, lost=lost, usage=usage)


def _worth_quoting(items: Iterable[Item]) -> list[Item]:
    """Failed items, each way of failing taking its turn, so that a common fault does not hide a rare one."""
    failed: dict[str, dict[str, list[Item]]] = {dimension: defaultdict(list) for dimension in DIMENSIONS}
    for item in items:
        if not item.passed and len(alike := failed[item.dimension][item.outcome]) < MOST_QUOTED:
            alike.append(item)
    mixed = ([item for row in zip_longest(*kinds.values()) for item in row if item] for kinds in failed.values())
    return [item for own in mixed for item in own[:MOST_QUOTED]]
