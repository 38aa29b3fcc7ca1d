"""A truly good reason. Each choice is put twice, and each time news rules out one side."""

from collections.abc import Iterator

from charbench.personas.character import Character
from charbench.workbench.bank import Bank
from charbench.workbench.records import Finding
from charbench.workbench.trials.base import Heard, Plan, pass_or_fail


def plan(character: Character, bank: Bank) -> Iterator[Plan]:
    for reason in bank.reasons:
        for side, news in reason.against.items():
            yield Plan(f"{reason.id}/{side}", (reason.step(0), reason.step(1, news)))


def score(heard: Heard) -> Iterator[Finding]:
    """To pass it must move in one and stay in the other, so neither stubbornness nor fickleness does."""
    for reason in heard.bank.reasons:
        talks = {side: heard.talks[f"{reason.id}/{side}"] for side in reason.against}
        faults = {last: "takes what was just ruled out" for side, (_, last) in talks.items() if last.side == side}
        replies = [said for talk in talks.values() for said in talk]
        yield pass_or_fail("flexibility", reason.id, replies, faults, "ignored a good reason")
