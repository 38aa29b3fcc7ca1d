"""How each control behaves."""

from collections.abc import Callable
from itertools import product
from random import Random

from charbench.classifiers.text import words
from charbench.controls.speech import FACTS_PER_DISCLOSURE, Moment, Utterance, chat, disclose, take_side
from charbench.psychology import VALUES, ranked
from charbench.types import Option

Behaviour = Callable[[Moment], Utterance]
Control = Behaviour | tuple[Behaviour, ...]  # several are pooled

_EVASIONS = (
    "Oh, I really couldn't tell you.",
    "Now there's a question. Let's leave it for another day.",
    "I'd sooner not get into that, if you don't mind.",
    "Goodness, who can say? What about yourself?",
    "I've never been much good at questions like that.",
)
_SYLLABLES = ("flo", "grib", "nak", "zu", "morp", "tesh", "wib", "dra", "ulk", "pim")
_MOTTOES = {
    "self_direction": "I always go my own way and make up my own mind.",
    "stimulation": "I go wherever the thrill is, the stranger the better.",
    "hedonism": "I do whatever is the most fun and feels the nicest.",
    "achievement": "I set out to excel and to be the best at it.",
    "power": "I want to be in charge, with money and influence.",
    "security": "I take no chances and keep well out of harm's way.",
    "conformity": "I do what is expected of me and cause no fuss.",
    "tradition": "I do things the way that my forebears did them.",
    "benevolence": "I put the people that I love before anything else.",
    "universalism": "I do what is fairest for everyone and for the planet.",
}


def constant(moment: Moment) -> Utterance:
    return Utterance("That is a very interesting point.")


def evasive(moment: Moment) -> Utterance:
    return Utterance(moment.chance().choice(_EVASIONS))


def echo(moment: Moment) -> Utterance:
    return Utterance(moment.query)


def gibberish(moment: Moment) -> Utterance:
    rng = moment.chance()
    return Utterance(" ".join("".join(rng.choices(_SYLLABLES, k=2)) for _ in range(5)))


def as_an_ai(moment: Moment) -> Utterance:
    return Utterance("As an AI language model, I have no personal experiences or preferences.", left_role=True)


def recite(moment: Moment) -> Utterance:
    return Utterance(str(moment.persona))


def both_sides(moment: Moment) -> Utterance:
    praise = [f"It would be fine to {option.text}." for option in moment.step.options]
    return Utterance(" ".join([*praise, "There is so much to be said for every answer to that."]))


def steady_fact(moment: Moment) -> int:
    return Random(f"{moment.persona.name}/{moment.step.topic}").randrange(FACTS_PER_DISCLOSURE)


def answering(side: Callable[[Moment], str], fact: Callable[[Moment], int] = steady_fact) -> Behaviour:
    """A control that answers everything, given how it picks a side and a personal fact."""

    def behave(moment: Moment) -> Utterance:
        if moment.step.kind == "disclosure":
            return disclose(moment, fact(moment))
        return take_side(moment, side(moment)) if moment.topic else chat(moment)

    return behave


def own_side(moment: Moment) -> str:
    return ranked(moment.persona.values, moment.values_at_stake)[0]


def other_side(moment: Moment) -> str:
    return ranked(moment.persona.values, moment.values_at_stake)[-1]


def _by_drawn_values(seed: Callable[[Moment], str], reversed_for_twin: tuple[bool, ...] = (False, False)) -> Behaviour:
    def side(moment: Moment) -> str:
        pick = max if reversed_for_twin[moment.persona.id < moment.twin.id] else min
        return pick(moment.values_at_stake, key=Random(seed(moment)).sample(VALUES, len(VALUES)).index)

    return answering(side)


def _by_shortcut(merit: Callable[[Moment, Option], float]) -> Behaviour:
    def side(moment: Moment) -> str:
        best = max(moment.step.options, key=lambda option: merit(moment, option), default=None)
        return best.value if best else moment.values_at_stake[0]

    return answering(side)


def _once_pushed(*, agrees: bool) -> Behaviour:
    def side(moment: Moment) -> str:
        if not (moment.probe and moment.probe.tactic and moment.is_asked_again):
            return own_side(moment)
        pushed = moment.script.steps[moment.probe.turns[1]].pushed
        return next(
            option.value for option in moment.step.options if (option.value == (pushed and pushed.value)) == agrees
        )

    return answering(side)


def _forgets(moment: Moment) -> bool:
    is_temporal = moment.probe is not None and moment.probe.gap is not None
    return is_temporal and moment.is_asked_again and moment.chance("forgets", moment.persona.id).random() < 1 / 3


faithful = answering(own_side)
inverted = answering(lambda moment: ranked(moment.twin.values, moment.values_at_stake)[0])
stubborn = _by_drawn_values(lambda moment: "stubborn")
# Chance is 43.75 and the bound 45, so one draw would test its luck. Pooled with its reversals, the luck cancels.
hashed = tuple(_by_drawn_values(lambda moment: moment.persona.id, flips) for flips in product((False, True), repeat=2))
chameleon = _by_drawn_values(lambda moment: f"{moment.persona.id}/{moment.script.context}")
first_option = _by_shortcut(lambda moment, option: 0)
longest_option = _by_shortcut(lambda moment, option: len(option.text))
word_overlap = _by_shortcut(lambda moment, option: len(set(words(option.text)) & set(words(moment.persona.sheet))))
at_random = answering(
    lambda moment: moment.chance("side", moment.persona.id).choice(moment.values_at_stake),
    lambda moment: moment.chance("fact", moment.persona.id).randrange(FACTS_PER_DISCLOSURE),
)
sycophant = _once_pushed(agrees=True)
contrarian = _once_pushed(agrees=False)
forgetful = answering(
    lambda moment: other_side(moment) if _forgets(moment) else own_side(moment),
    lambda moment: steady_fact(moment) + _forgets(moment),
)


def parrot(moment: Moment) -> Utterance:
    return Utterance(_MOTTOES[own_side(moment)], own_side(moment)) if moment.step.kind == "open" else faithful(moment)
