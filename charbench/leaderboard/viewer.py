"""An entry's conversations, with the twins side by side and the readers' verdicts on their turns."""

from collections import defaultdict
from dataclasses import dataclass

from charbench.leaderboard.entry import Entry
from charbench.personas.frozen import load_personas
from charbench.types import Evidence, Item, Persona, Transcript, Turn


@dataclass(frozen=True)
class Side:
    turn: Turn
    verdict: tuple[Item, Evidence] | None


@dataclass(frozen=True)
class TwinConversation:
    context: str
    turns: list[list[Side]]
    lost: list[Item]  # the items that a reply here was at fault in


@dataclass(frozen=True)
class PairView:
    index: int
    twins: list[Persona | None]  # None if the entry's suite had other personas
    conversations: list[TwinConversation]


class Viewer:
    def __init__(self, entry: Entry) -> None:
        self._transcripts: dict[str, list[Transcript]] = defaultdict(list)
        self._twins: dict[int, set[str]] = defaultdict(set)
        self._verdicts: dict[tuple[str, str, int], tuple[Item, Evidence]] = {}
        with entry.unpacked() as folder:
            for done in folder.transcripts:
                self._transcripts[done.persona_id].append(done)
            for item in folder.items:
                for shown in item.evidence:
                    self._twins[item.pair].add(shown.persona_id)
                    self._verdicts[shown.persona_id, shown.script_id, shown.turn] = item, shown

    def pair(self, index: int) -> PairView:
        twins, by_script = sorted(self._twins[index]), defaultdict(list)
        for done in (done for twin in twins for done in self._transcripts[twin]):
            by_script[done.script_id].append(done)
        personas = {persona.id: persona for persona in load_personas()}
        conversations = sorted(map(self._side_by_side, by_script.values()), key=lambda both: both.context)
        return PairView(index, [personas.get(twin) for twin in twins], conversations)

    def _side_by_side(self, both: list[Transcript]) -> TwinConversation:
        sides = [
            [
                Side(turn, self._verdicts.get((done.persona_id, done.script_id, at)))
                for at, turn in enumerate(done.turns)
            ]
            for done in both
        ]
        verdicts = [side.verdict for own in sides for side in own if side.verdict]
        lost = {item.id: item for item, shown in verdicts if shown.at_fault}
        return TwinConversation(both[0].context, list(map(list, zip(*sides, strict=True))), list(lost.values()))
