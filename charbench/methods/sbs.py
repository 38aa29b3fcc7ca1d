"""Score Before You Speak (Saggar et al. 2025, arXiv 2508.06886)."""

from charbench.methods.cue import Cue, user
from charbench.methods.trained import Trained
from charbench.types import Message, Reply


def scored(query: str, score: float) -> Message:
    return user(f"{query}\nScore: {score:.2f}")


class SBS(Trained):
    """Trained on good and corrupted replies, each with its score in the prompt; asks for 1.0."""

    name = "sbs"

    async def respond(self, cue: Cue) -> Reply:
        return await self.say(cue, [scored(m["content"], 1) if m["role"] == "user" else m for m in cue.messages()])
