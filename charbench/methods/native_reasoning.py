"""The back ends keep a model's thinking apart from its answer, so this needs only room to think."""

import logging

from charbench.methods.base import Method
from charbench.methods.cue import Cue
from charbench.types import Reply

_log = logging.getLogger(__name__)


class NativeReasoning(Method):
    """A reasoning model's own thinking. Only the final answer is scored."""

    name = "native-reasoning"
    type = "Reason"
    usual_max_tokens = 4096
    _is_checked = False

    async def respond(self, cue: Cue) -> Reply:
        reply = await self.say(cue)
        if not self._is_checked and reply.thinking is None:  # no error, since some services hide it
            _log.warning("The model showed no thinking. Unless it reasons unseen, native-reasoning is just vanilla.")
        self._is_checked = True
        return reply
