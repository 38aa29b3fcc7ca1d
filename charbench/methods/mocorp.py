"""MoCoRP (Lee et al. 2025, arXiv 2512.07544), without its LoRA tuning."""

from charbench.methods.base import Method
from charbench.methods.cue import Cue
from charbench.methods.facts import facts_of, in_first_person
from charbench.models.public import relations
from charbench.types import Reply

# The rest of the sheet is neutral, and stays unlabelled in the system prompt, where it can be cached.
LABELLED = {"entailment": "agrees with the draft", "contradiction": "contradicts the draft"}
MOST_PER_LABEL = 2


class MoCoRP(Method):
    """Drafts, labels each persona sentence against the draft by NLI, and answers from the labelled persona."""

    name = "mocorp"
    type = "NLI"

    async def respond(self, cue: Cue) -> Reply:
        draft, facts = await self.say(cue), facts_of(cue.sheet)
        found = await relations([(in_first_person(fact), draft.text) for fact in facts])
        surest_first = sorted(zip(facts, found, strict=True), key=lambda pair: -pair[1].probability)
        lines = [
            f"[{meaning}] {fact}"
            for label, meaning in LABELLED.items()
            for fact in [fact for fact, relation in surest_first if relation.label == label][:MOST_PER_LABEL]
        ]
        if not lines:
            return draft
        labelled = "\n".join([f"Your draft answer: {draft.text}", *lines])
        cue.workings.thoughts.append(labelled)
        return await self.say(cue.with_aside(f"{labelled}\nAnswer so that nothing about you is contradicted."))
