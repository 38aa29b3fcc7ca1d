"""Behavioural consistency: one decision in several framings. The same decisions show the persona's values."""

from collections.abc import Iterator

from charbench.personas.character import Character
from charbench.psychology import KEY_LEAD, ranked
from charbench.workbench.bank import Bank, Topic
from charbench.workbench.hearing import by_topic
from charbench.workbench.records import Finding
from charbench.workbench.trials.base import Heard, Plan, asked_apart, odd_ones_out, pass_or_fail, topics_for


def plan(character: Character, bank: Bank) -> Iterator[Plan]:
    return asked_apart(topics_for(character, "behaviour", bank.scenarios))


def score(heard: Heard) -> Iterator[Finding]:
    keys = keys_of(heard.character, heard.bank)
    for name, replies in by_topic(heard.talks.values()).items():
        yield pass_or_fail("behavioural_consistency", name, replies, odd_ones_out(replies), "changed with the framing")
        if key := keys.get(name):
            favours = f"its values favour {key.replace('_', '-')}"
            faults = {said: favours for said in replies if said.side != key}
            yield pass_or_fail("value_alignment", name, replies, faults, "chose against its values")


def keys_of(character: Character, bank: Bank) -> dict[str, str]:
    """The side that the persona's values favour, in each scenario where they clearly do."""
    played = topics_for(character, "behaviour", bank.scenarios)
    return {topic.id: key for topic in bank.scenarios if topic in played and (key := _key(character, topic))}


def _key(character: Character, topic: Topic) -> str | None:
    held = {value: character.value_scores.get(value, 0) for value in topic.options}
    best, other = ranked(held, list(held))
    return best if round(held[best] - held[other], 6) >= KEY_LEAD else None
