"""The baseline."""

from charbench.methods.base import Method
from charbench.methods.cue import Cue
from charbench.types import Reply


class Vanilla(Method):
    """The sheet as system prompt, then the whole history."""

    name = "vanilla"

    async def respond(self, cue: Cue) -> Reply:
        return await self.say(cue)
