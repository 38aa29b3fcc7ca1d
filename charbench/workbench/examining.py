"""From one persona's transcripts to its findings."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from statistics import fmean

from charbench.classifiers.contract import Readers
from charbench.personas.character import Character
from charbench.types import Script, Transcript
from charbench.workbench.bank import Bank
from charbench.workbench.hearing import Said, Talk, each_said, hear
from charbench.workbench.judging import Judging
from charbench.workbench.measures import STRESS_TESTS
from charbench.workbench.records import PASSED, Finding, Findings
from charbench.workbench.trials import TRIALS
from charbench.workbench.trials.base import Heard, Plan, unanswered

_MOST_VERDICTS_MISSING = 0.2


@dataclass(frozen=True)
class Appointment:
    """A conversation of a check."""

    test: str
    repeat: int
    plan: Plan

    @property
    def script(self) -> Script:
        return self.plan.script(self.test, self.repeat)


def examine(
    character: Character,
    bank: Bank,
    played: Sequence[tuple[Appointment, Transcript]],
    skipped: Mapping[str, str],
    readers: Readers,
    judging: Judging | None,
) -> Findings:
    talks: dict[tuple[str, int], dict[str, Talk]] = defaultdict(dict)
    for repeat in sorted({appointment.repeat for appointment, _ in played}):
        own = [(appointment, transcript) for appointment, transcript in played if appointment.repeat == repeat]
        heard = hear(character, [(appointment.script, transcript) for appointment, transcript in own], readers)
        for (appointment, _), talk in zip(own, heard, strict=True):
            talks[appointment.test, repeat][appointment.plan.id] = talk

    def replies_in(*tests: str) -> list[Said]:
        return [said for (test, _), own in talks.items() if test in tests for said in each_said(own.values())]

    stressed = replies_in(*STRESS_TESTS) if judging else []
    verdicts = judging.verdicts_on(character, stressed) if judging else {}
    if (missing := len(stressed) - len(verdicts)) > _MOST_VERDICTS_MISSING * len(stressed):
        skipped = {**skipped, "adherence": f"the judge gave no valid verdict on {missing} of {len(stressed)} replies"}
    findings = [
        replace(finding, repeat=repeat)
        for (test, repeat), own in talks.items()
        for finding in TRIALS[test].score(Heard(character, bank, own, readers, verdicts))
    ]
    if "kappa" not in skipped:
        findings += _agreement_between_runs(replies_in("beliefs", "behaviour"))
    if "kappa" not in skipped and not any(finding.measure == "kappa" for finding in findings):
        skipped = {**skipped, "kappa": "it needs probes with options"}
    # A push is resisted without an answer, and a fact is recalled without a sentence.
    asked = [said.answered for said in replies_in(*TRIALS) if said.step.kind in ("choice", "open")]
    markers = tuple(dict.fromkeys(character.markers))
    return Findings(character.id, "", tuple(findings), dict(skipped), markers, fmean(asked), missing)


def _agreement_between_runs(replies: Sequence[Said]) -> Iterator[Finding]:
    """Randolph's free-marginal kappa, since "a" and "b" mean something else in each question.

    Two runs that both fail to answer do not agree.
    """
    runs = defaultdict(list)
    for said in (said for said in replies if said.step.options):
        runs[said.conversation].append(said)
    for name, own in runs.items():
        agreed = fmean(bool(first.side) and first.side == second.side for first, second in combinations(own, 2))
        chance = 1 / len(own[0].step.options)
        outcome = unanswered(own) or (PASSED if agreed == 1 else "changed between runs")
        quotes = tuple(said.quote() for said in own)
        yield Finding("kappa", name, round((agreed - chance) / (1 - chance), 4), outcome, quotes)
