"""A whole check: the conversations, the gate, the report and the history. Python and the command line both do this."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

from charbench.errors import UsageError
from charbench.personas.character import Character
from charbench.store.records import replace_file
from charbench.versions import FORMAT_VERSION, SCORER_VERSION, WORKBENCH_VERSION
from charbench.workbench.advice import fixes_for
from charbench.workbench.changes import drops_beyond_noise, marks_of, paired
from charbench.workbench.checkup import Checkup
from charbench.workbench.figures import DECIMALS, breakdowns_of, intervals_of, scores_of
from charbench.workbench.folder import CheckFolder
from charbench.workbench.gate import failures_of
from charbench.workbench.history import History
from charbench.workbench.records import CheckRecord, Drop, Findings, PersonaResults
from charbench.workbench.report import render
from charbench.workbench.results import CheckResults
from charbench.workbench.rules import to_the_letter


@dataclass(frozen=True)
class Check:
    """What cannot pass is refused here, before any call is paid for."""

    checkup: Checkup
    minimums: Mapping[str, float] = field(default_factory=dict)
    baseline: Path | None = None

    def __post_init__(self) -> None:
        for name in self.minimums:
            if all(why := [self.checkup.skipped(character).get(name) for character in self.checkup.characters]):
                raise UsageError(f"{name} has a minimum, but cannot be measured: {why[0]}.")
        if self.baseline is not None:
            self._refuse_unlike_baseline(CheckFolder(self.baseline))

    def run(self, folder: CheckFolder, how_to_resume: str, project: Path) -> CheckResults:
        if self.baseline is not None and self.baseline.resolve() == folder.path.resolve():
            raise UsageError(f"A check cannot be its own baseline. Give another folder than {folder.path} as --out.")
        with folder.locked():
            self.checkup.perform(folder, how_to_resume)
            personas = tuple(map(self._results_of, self.checkup.characters, folder.findings))
            drops = self._drops(folder)
            names = dict.fromkeys(name for persona in personas for name in persona.scores)
            record = CheckRecord(
                format_version=FORMAT_VERSION,
                workbench_version=WORKBENCH_VERSION,
                scorer_version=SCORER_VERSION,
                passed=not drops and all(persona.passed for persona in personas),
                scores={n: round(fmean(p.scores[n] for p in personas if n in p.scores), DECIMALS) for n in names},
                minimums=dict(self.minimums),
                baseline=str(self.baseline) if self.baseline else None,
                drops=drops,
                personas=personas,
            )
            folder.write_record(record)
            replace_file(folder.report, [render(folder).encode()])
            try:
                History(project).add(folder)
            except (UsageError, OSError) as error:
                print(f"Warning: the check is not in the history. {error}", file=sys.stderr)
        return CheckResults(folder)

    def _results_of(self, character: Character, found: Findings) -> PersonaResults:
        scores = scores_of(found)
        return PersonaResults(
            id=character.id,
            name=character.label,
            scores=scores,
            intervals=intervals_of(found, scores),
            breakdowns=breakdowns_of(found),
            skipped=found.skipped,
            missing_verdicts=found.missing_verdicts,
            fixes=fixes_for(found, scores),
            failures=failures_of(scores, found.skipped, self.minimums),
            notes=(*character.notes, *self._caveats(character, found, scores)),
        )

    def _caveats(self, character: Character, found: Findings, scores: Mapping[str, float]) -> list[str]:
        caveats = []
        if character.temperature is not None and not self.checkup.sets_temperature:
            caveats.append("The persona's temperature was not used, since the system's cannot be set.")
        unsure = sum(not to_the_letter(rule) for rule in character.rules)
        if unsure and not self.checkup.judge and any(name.endswith("rule_compliance") for name in scores):
            caveats.append(
                f"A small local model read {unsure} of the {len(character.rules)} rules, and it misses many breaches. "
                "Give a rule words to forbid, or add --judge-model."
            )
        if found.missing_verdicts:
            caveats.append(f"The judge's verdict is missing on {found.missing_verdicts} replies, which go unrated.")
        return caveats

    def _refuse_unlike_baseline(self, baseline: CheckFolder) -> None:
        record, ours = baseline.record(), self.checkup.characters
        if (record.workbench_version, record.scorer_version) != (WORKBENCH_VERSION, SCORER_VERSION):
            raise UsageError(f"The baseline {baseline.path} is from other probes or readers. Check it again first.")
        is_alone = len(record.personas) == len(ours) == 1
        theirs = {ours[0].id if is_alone else persona.id: persona.breakdowns.keys() for persona in record.personas}
        if not any(theirs.get(own.id, set()) - self.checkup.skipped(own).keys() for own in ours):
            raise UsageError(f"The baseline {baseline.path} shares no persona and test with this check. Give another.")

    def _drops(self, folder: CheckFolder) -> tuple[Drop, ...]:
        if self.baseline is None:
            return ()
        baseline = CheckFolder(self.baseline)
        alone = len(baseline.record().personas) == len(self.checkup.characters) == 1
        if not (pairs := paired(marks_of(baseline.findings, alone=alone), marks_of(folder.findings, alone=alone))):
            raise UsageError(f"The baseline {baseline.path} shares no probe with this check. Give another.")
        return tuple(drops_beyond_noise(pairs))
