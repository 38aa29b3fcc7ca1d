"""Retrieval-augmented generation over a persona memory."""

from dataclasses import replace

from charbench.methods.cue import Cue
from charbench.methods.facts import facts_of
from charbench.methods.memory import Memory
from charbench.models.public import nearest

FACTS, EARLIER_TURNS = 6, 3


class RAG(Memory):
    """Retrieves persona facts and earlier turns by the query."""

    name = "rag"
    usual_turns = 2

    async def recall(self, cue: Cue) -> Cue:
        facts, earlier = facts_of(cue.sheet), cue.exchanges[: -self.turns]
        shown = facts[:1] + [facts[1 + at] for at in sorted(await nearest(cue.query, facts[1:], FACTS))]
        found = await nearest(cue.query, [query["content"] for query, _ in earlier], EARLIER_TURNS)
        recalled = [message for at in sorted(found) for message in earlier[at]]
        return replace(cue, sheet="\n".join(shown), history=recalled + cue.last(self.turns))
