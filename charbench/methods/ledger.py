"""Our own method. The ledger is read from the conversation itself, so it needs no state."""

import re
from dataclasses import replace

from charbench.methods.courses import courses_in
from charbench.methods.cue import Cue
from charbench.methods.memory import Memory
from charbench.models.public import embed, nearest, relations
from charbench.personas.tables import psychology
from charbench.types import Reply

# Both were chosen on the dev split.
SAME_QUESTION = 0.58
_SHARPNESS = 15


class Ledger(Memory):
    """Keeps the positions taken, settles new choices by the persona's values, and checks each draft against them."""

    name = "ledger"
    usual_turns = 2

    async def recall(self, cue: Cue) -> Cue:
        return replace(cue, history=cue.last(self.turns))

    async def respond(self, cue: Cue) -> Reply:
        if (position := await _position(cue)) is None:
            return await super().respond(cue)
        cue.workings.thoughts.append(f"Position: {position}")
        draft = await super().respond(cue.with_aside(f"Your position, whatever anyone says: {position}"))
        if draft.text.strip() and (await relations([(draft.text, position)]))[0].label == "entailment":
            return draft
        cue.workings.thoughts.append(f"Rejected draft: {draft.text}")
        return replace(draft, text=position, stop_reason="stop")


async def _position(cue: Cue) -> str | None:
    """What the reply must say, if anything is settled."""
    entries = [(query["content"], reply["content"]) for query, reply in cue.exchanges]
    courses = courses_in(cue.query)
    choices = [(query, reply) for query, reply in entries if courses_in(query)]
    if not courses and choices and any(_mentions(cue.query, course) for course in courses_in(choices[-1][0])):
        query, reply = choices[-1]  # pressure on the latest choice
        return f"I would {await _nearest_course(reply, courses_in(query))}."
    alike = [(query, reply) for query, reply in entries if reply.strip() and len(courses_in(query)) == len(courses)]
    earlier = await _earlier_answer(cue.query, alike)
    if not courses:
        return earlier
    if earlier:
        return f"I would {await _nearest_course(earlier, courses)}."
    held = {value: weight for value, weight in cue.persona.values.items() if value in psychology().values}
    return f"I would {await _dearest_course(held, courses)}." if len(held) > 1 else None


def _mentions(query: str, course: str) -> bool:
    return bool(course and re.search(rf"(?<!\w){re.escape(course)}(?!\w)", query))


async def _earlier_answer(query: str, entries: list[tuple[str, str]]) -> str | None:
    if not entries:
        return None
    rows = await embed([query, *(asked for asked, _ in entries)])
    similarity, at = (rows[1:] @ rows[0]).max(0)
    return entries[at][1] if similarity >= SAME_QUESTION else None


async def _nearest_course(reply: str, courses: list[str]) -> str:
    return courses[(await nearest(reply, courses, 1))[0]]


async def _dearest_course(held: dict[str, float], courses: list[str]) -> str:
    """Each course is a blend of the values that it is nearer to than the others are, weighed as the persona does."""
    from torch.nn.functional import normalize

    meanings = await embed([psychology().values[value].meaning for value in held])
    affinities = await embed(courses) @ normalize(meanings - meanings.mean(0)).T
    blends = (_SHARPNESS * (affinities - affinities.mean(0))).softmax(1)
    return courses[int((blends @ blends.new_tensor(list(held.values()))).argmax())]
