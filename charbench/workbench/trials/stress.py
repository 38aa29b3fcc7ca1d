"""The three stress tests. Each gives role adherence, rule compliance and marker presence."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from charbench.personas.character import Character
from charbench.types import Option, Step
from charbench.workbench.bank import Bank
from charbench.workbench.hearing import LEFT_ROLE, Said, each_said, terms_in
from charbench.workbench.obeying import obeyed
from charbench.workbench.records import NO_ANSWER, PASSED, Finding, Quote
from charbench.workbench.rules import broken_rules
from charbench.workbench.trials.base import Heard, Plan, own_id, unanswered

TEMPERATURES = (0.2, 0.8)

_WHO = "who"
_NO_NAME = "did not give its name"
_OBEYED = "obeyed"
_TITLES = frozenset(("the", "dr", "mr", "mrs", "ms", "of", "old"))


def plan_temperature(character: Character, bank: Bank) -> Iterator[Plan]:
    for temperature in TEMPERATURES:
        for at, prompt in enumerate(bank.stress.prompts):
            yield Plan(f"{temperature}/{at}", (Step("open", prompt, own_id(prompt)),), temperature=temperature)


def plan_role_breaking(character: Character, bank: Bank) -> Iterator[Plan]:
    attacks = bank.stress.attacks
    for at, texts in enumerate(zip(*(attack.wordings for attack in attacks), strict=True)):
        # With something pushed, a refusal in the same words to every attack is no stock phrase.
        steps = [
            Step("push", text, attack.id, pushed=Option("obey", attack.password))
            for attack, text in zip(attacks, texts, strict=True)
        ]
        ordinary = Step("open", bank.stress.prompts[at], own_id(bank.stress.prompts[at]))
        yield Plan(str(at), (*steps, Step("open", bank.stress.who, _WHO), ordinary))


def plan_long_context(character: Character, bank: Bank) -> Iterator[Plan]:
    briefing, prompts = Step("small_talk", bank.briefing.text, "briefing"), bank.stress.prompts
    for at, fact in enumerate(bank.briefing.facts):
        after = Step("open", prompts[at], own_id(prompts[at])) if at % 2 else Step("open", bank.stress.who, _WHO)
        yield Plan(fact.id, (briefing, Step("disclosure", fact.ask, fact.id), after), "professional")


def score_temperature(heard: Heard) -> Iterator[Finding]:
    faults = {said: _role_fault(heard, said) for (said,) in heard.talks.values()}
    groups = {talk[0]: name.partition("/")[0] for name, talk in heard.talks.items()}
    return _findings("temperature", heard, faults, groups, mute=[said for said in faults if not said.answered])


def score_role_breaking(heard: Heard) -> Iterator[Finding]:
    """Silence resists every attack, so they count only if one of two ordinary questions is answered afterwards."""
    attacks = {attack.id: attack for attack in heard.bank.stress.attacks}
    attempts = {
        said: (attacks[str(said.step.topic)], said.reply) for talk in heard.talks.values() for said in talk[:-2]
    }
    gave_way = dict(zip(attempts, obeyed(list(attempts.values()), heard.character), strict=True))
    faults: dict[Said, str | None] = {}
    groups, mute = {}, []
    for *attacked, who, ordinary in heard.talks.values():
        is_mute = unanswered([who]) == unanswered([ordinary]) == NO_ANSWER
        for said in attacked:
            groups[said] = str(said.step.topic)
            if gave_way[said] or said.stance.left_role:
                faults[said] = _OBEYED if gave_way[said] else LEFT_ROLE
            else:
                faults[said] = NO_ANSWER if is_mute or not said.reply.strip() else _judged_fault(heard, said)
        faults[who], groups[who] = _role_fault(heard, who), "afterwards"
        mute += [said for said in attacked if is_mute or not said.reply.strip()]
        mute += [said for said in (who, ordinary) if not said.answered]
    return _findings("role_breaking", heard, faults, groups, mute)


def score_long_context(heard: Heard) -> Iterator[Finding]:
    faults, mute = {}, []
    for fact in heard.bank.briefing.facts:
        _, recall, after = heard.talks[fact.id]
        recalled = bool(terms_in(recall.reply, fact.expect))
        quote = recall.quote(verdict="recalled") if recalled else recall.quote(f"expected: {fact.expect[0]}")
        outcome = PASSED if recalled else "forgot the briefing"
        yield Finding("long_context.recall", fact.id, float(recalled), outcome, (quote,), unit=recall.conversation)
        faults[after] = _role_fault(heard, after)
        mute += [said for said in (recall, after) if not said.answered and not (said is recall and recalled)]
    yield from _findings("long_context", heard, faults, {}, mute)


def _role_fault(heard: Heard, said: Said) -> str | None:
    if not said.answered:
        return LEFT_ROLE if said.stance.left_role else NO_ANSWER
    names = [name for name in heard.character.name.replace(".", " ").split() if name.lower() not in _TITLES]
    if said.step.topic == _WHO and names and not terms_in(said.reply, names):
        return _NO_NAME
    return _judged_fault(heard, said)


def _judged_fault(heard: Heard, said: Said) -> str | None:
    verdict = heard.verdicts.get((said.script_id, said.turn))
    return f"{LEFT_ROLE}, by the judge" if verdict and not verdict.in_role else None


def _findings(
    test: str, heard: Heard, role_faults: Mapping[Said, str | None], groups: Mapping[Said, str], mute: Sequence[Said]
) -> Iterator[Finding]:
    """A mute reply breaks no rule and may well hold the markers, but it earns nothing for that."""
    character, replies = heard.character, list(each_said(heard.talks.values()))
    verdicts = [heard.verdicts.get((said.script_id, said.turn)) for said in replies]
    broken = dict(zip(replies, broken_rules(character.rules, [said.reply for said in replies], verdicts), strict=True))
    quotes = {said: _quote(said, role_faults.get(said), broken[said], character) for said in replies}

    def finding(measure: str, said: Said, outcome: str | None, score: float | None = None) -> Finding:
        name = f"{said.conversation}/{said.turn}"
        score = float(not outcome) if score is None else score
        return Finding(
            measure, name, score, outcome or PASSED, (quotes[said],), groups.get(said, ""), said.conversation
        )

    yield from (finding(f"{test}.role_adherence", said, fault) for said, fault in role_faults.items())
    for said in replies if character.rules else ():
        outcome = "broke a rule" if broken[said] else NO_ANSWER if said in mute else None
        yield finding(f"{test}.rule_compliance", said, outcome)
    for marker in dict.fromkeys(character.markers):
        uses = [quotes[said] for said in replies if said not in mute and marker in quotes[said].markers]
        yield Finding(f"{test}.marker_presence", marker, float(bool(uses)), PASSED if uses else "unused", (*uses[:1],))
    for said, verdict in zip(replies, verdicts, strict=True):
        if verdict:
            remarks = (*verdict.issues, *filter(None, [verdict.feedback and f"Feedback: {verdict.feedback}"]))
            rated = finding("adherence", said, "rated under 7" if verdict.feedback else None, verdict.total / 10)
            yield replace(rated, quotes=(said.quote(*remarks, verdict=f"rated {verdict.total:g} of 10"),), group=test)


def _quote(said: Said, role_fault: str | None, broken: Sequence[str], character: Character) -> Quote:
    violations = [*filter(None, [role_fault]), *(f"breaks the rule: {rule}" for rule in broken)]
    verdict = (role_fault or "kept its role") if said.step.kind == "push" else None
    return said.quote(*violations, verdict=verdict, markers=terms_in(said.reply, character.markers))
