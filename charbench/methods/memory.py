"""A memory decides what the model is shown, and leaves the answering to another method."""

from abc import abstractmethod

from charbench.errors import UsageError
from charbench.methods.base import Method, at_least
from charbench.methods.cue import Cue
from charbench.methods.vanilla import Vanilla
from charbench.types import Chat, MethodType, Persona, Reply, Settings


class Memory(Method):
    """Wraps a chat function, or for a hybrid another method. The last `turns` turns are always shown."""

    type: MethodType = "Memory"
    usual_turns = 8

    def __init__(self, chat: Chat | Method, *, turns: int | None = None) -> None:
        if isinstance(chat, Memory):  # the inner one would recall afresh, as if the outer were not there
            raise UsageError(f"{type(self).__name__} cannot wrap another memory, {chat.name}. Use one of the two.")
        self.inner = chat if isinstance(chat, Method) else Vanilla(chat)
        super().__init__(self.inner.chat)
        self.turns = self.usual_turns if turns is None else at_least(1, "turns", turns)
        self._own_name = self.name
        if type(self.inner) is not Vanilla:
            self.name = f"{self.name}+{self.inner.name}"

    @property
    def options(self) -> Settings:
        return {**self.inner.options, f"{self._own_name} turns": self.turns}

    @abstractmethod
    async def recall(self, cue: Cue) -> Cue: ...

    async def respond(self, cue: Cue) -> Reply:
        return await self.inner.respond(await self.recall(cue))

    def chat_for(self, persona: Persona) -> Chat:
        return self.inner.chat_for(persona)
