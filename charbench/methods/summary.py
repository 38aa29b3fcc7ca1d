"""Old turns are folded into the summary `turns` at a time, and every turn that is not yet folded is shown."""

from dataclasses import replace

from charbench.methods.cue import Cue, user
from charbench.methods.memory import Memory

FOLD = (
    "Notes so far: {summary}\n\nThe conversation went on:\n{turns}\n\n"
    "Bring the notes up to date in a few short sentences. Keep what the speaker chose, and told about themselves."
)


class Summary(Memory):
    """A running summary, and the turns since."""

    name = "summary"

    async def recall(self, cue: Cue) -> Cue:
        exchanges, summary = cue.exchanges, ""
        folded = max(0, len(exchanges) // self.turns - 1) * self.turns
        for start in range(0, folded, self.turns):
            turns = "\n".join(
                f"Partner: {query['content']}\nSpeaker: {reply['content']}"
                for query, reply in exchanges[start : start + self.turns]
            )
            fold = FOLD.format(summary=summary or "none.", turns=turns)
            summary = await self.think_once(cue, [user(fold)]) or summary
        cue = replace(cue, history=cue.conversation[2 * folded :])
        return (
            cue.with_note(f"Earlier in this conversation, in which you are the speaker: {summary}") if folded else cue
        )
