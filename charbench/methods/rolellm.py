"""RoleLLM (Wang et al. 2023, arXiv 2310.00746). The role is in the system prompt, as it was in training."""

from charbench.methods.cue import Cue
from charbench.methods.trained import Trained
from charbench.types import Reply


class RoleLLM(Trained):
    """Role-conditioned tuning on question-answer and style data made from profiles."""

    name = "rolellm"

    async def respond(self, cue: Cue) -> Reply:
        return await self.say(cue)
