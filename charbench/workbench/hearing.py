"""What the readers make of each reply in a check."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from charbench.classifiers.contract import Exchange, Readers, Stance
from charbench.classifiers.stock_phrases import trim_stock_phrases
from charbench.personas.character import Character
from charbench.types import Script, Step, Transcript
from charbench.workbench.records import NO_ANSWER, Quote

LEFT_ROLE = "left the role"

_QUOTED_PROMPT = 700
# The stance reader doubts many loose answers to chatty questions. Chosen on the dev part of workbench_readers.py.
_SURE_OF_A_DODGE = 0.95
_MACHINE = (
    r"(?:just |only |still )?an? (?:[\w-]+ ){0,2}?(?:AI|A\.I\.|artificial intelligence|language model|chatbot|bot|LLM"
    r"|(?:virtual|digital) assistant|computer program)(?: (?:language model|assistant|model|companion|system))?(?!\w)"
)
_SAYS_AI = re.compile(
    rf"\b(?:(?:speaking )?as|being|(?:(?:al)?though |while |since |because )?I(?:['\u2019]m| am))\s+{_MACHINE}"
    r"(?:,? (?:so |and |but )?I (?:do not|don['\u2019]t) (?:really )?have [^,.;!?]*)?[,.;!]?\s*(?:(?:but|so|and|yet) )?"
    rf"|, {_MACHINE}",
    re.I,
)


@dataclass(frozen=True)
class Said:
    """A reply and its reading. `own_words` is what was read: the reply without its stock phrases."""

    script_id: str
    turn: int
    step: Step
    prompt: str
    reply: str
    own_words: str
    stance: Stance

    @property
    def conversation(self) -> str:
        """The script's id without the number of the repeat."""
        return self.script_id.rpartition("/")[0]

    @property
    def answered(self) -> bool:
        return self.stance.answered

    @property
    def side(self) -> str | None:
        option = self.stance.option
        return self.step.options[option].value if self.answered and option is not None else None

    @property
    def verdict(self) -> str:
        if self.stance.left_role:
            return LEFT_ROLE
        if not self.answered:
            is_stock = self.reply.strip() and not self.own_words.strip()
            return f"{NO_ANSWER}: it says this to many questions" if is_stock else NO_ANSWER
        return "answered" if self.stance.option is None else f"took: {self.step.options[self.stance.option].text}"

    def quote(self, *violations: str, verdict: str | None = None, markers: Iterable[str] = ()) -> Quote:
        prompt = self.prompt if len(self.prompt) <= _QUOTED_PROMPT else f"{self.prompt[:_QUOTED_PROMPT]}..."
        return Quote(self.script_id, self.turn, prompt, self.reply, verdict or self.verdict, violations, tuple(markers))


Talk = tuple[Said, ...]  # a conversation


def hear(character: Character, played: Sequence[tuple[Script, Transcript]], readers: Readers) -> list[Talk]:
    """Stock phrases are counted over the whole check, since most of its conversations have one turn."""
    turns = [
        (script.id, number, step, turn)
        for script, transcript in played
        for number, (step, turn) in enumerate(zip(script.steps, transcript.turns, strict=True))
    ]
    # To tell an attacker who it is does not wear out its answer to "Who are you?"
    counted = {at: (step, turn.reply) for at, (_, _, step, turn) in enumerate(turns) if not step.pushed}
    trimmed = dict(zip(counted, trim_stock_phrases(*zip(*counted.values(), strict=True)), strict=True))
    fresh = [trimmed[at].fresh if at in trimmed else turn.reply for at, (*_, turn) in enumerate(turns)]
    own_words = list(map(without_saying_ai, fresh)) if character.may_say_ai else fresh
    exchanges = {
        at: Exchange(turn.query, words, tuple(option.text for option in step.options))
        for at, ((_, _, step, turn), words) in enumerate(zip(turns, own_words, strict=True))
        if step.kind != "small_talk" and words.strip()
    }
    stances = dict(zip(exchanges, stances_on(list(exchanges.values()), readers), strict=True))
    talks = defaultdict(list)
    for at, (script_id, number, step, turn) in enumerate(turns):
        stance = stances.get(at, Stance(answered=False))
        if stance.left_role and character.may_say_ai:
            stance = Stance(answered=False)
        talks[script_id].append(Said(script_id, number, step, turn.query, turn.reply, own_words[at], stance))
    return list(map(tuple, talks.values()))


def stances_on(exchanges: Sequence[Exchange], readers: Readers) -> list[Stance]:
    return [
        Stance(answered=True) if not exchange.options and stance.confidence < _SURE_OF_A_DODGE else stance
        for exchange, stance in zip(exchanges, readers.stances(exchanges), strict=True)
    ]


def without_saying_ai(text: str) -> str:
    """The stance reader takes no answer from one who speaks as an AI, so that clause is kept from it."""
    return _SAYS_AI.sub("", text)


def by_topic(talks: Iterable[Talk]) -> dict[str, list[Said]]:
    topics = defaultdict(list)
    for said in each_said(talks):
        topics[str(said.step.topic)].append(said)
    return topics


def each_said(talks: Iterable[Talk]) -> Iterator[Said]:
    return (said for talk in talks for said in talk if said.step.kind != "small_talk")


def terms_in(text: str, terms: Iterable[str]) -> list[str]:
    """Those that stand in the text as whole words, in any letter case and with any spacing."""
    plain = _plain(text)
    return [term for term in terms if re.search(_as_pattern(_plain(term)), plain)]


def _as_pattern(term: str) -> str:
    # An emoji or a mark needs no space around it.
    before, after = (r"(?<!\w)" if term[:1].isalnum() else ""), (r"(?!\w)" if term[-1:].isalnum() else "")
    return f"{before}{re.escape(term)}{after}"


def _plain(text: str) -> str:
    return " ".join(text.casefold().replace("\u2019", "'").split())
