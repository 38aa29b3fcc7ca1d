"""A check's report, as one self-contained page."""

from collections.abc import Iterator

from jinja2 import Environment

from charbench.report.templating import templates
from charbench.store.usage import UsageMeter
from charbench.types import GAPS
from charbench.workbench.advice import title
from charbench.workbench.folder import CheckFolder
from charbench.workbench.measures import MEASURES, colour
from charbench.workbench.records import PASSED, PersonaResults
from charbench.workbench.results import skipped_by_reason
from charbench.workbench.sections import sections_of
from charbench.workbench.trials.drift import CONTRADICTED

MOST_IN_FULL = 12  # personas of a panel, so that the page stays light


def pages() -> Environment:
    environment = templates("charbench.workbench")
    environment.globals |= {"measures": MEASURES, "colour": colour, "title": title}
    return environment


def render(folder: CheckFolder) -> str:
    record = folder.record()
    weakest = sorted(record.personas, key=lambda persona: (persona.passed, persona.scores.get("coherence", 0)))
    in_full = {persona.id: persona for persona in weakest[:MOST_IN_FULL]}
    sections = {
        found.persona_id: {section.measure: section for section in sections_of(found, in_full[found.persona_id].scores)}
        for found in folder.findings
        if found.persona_id in in_full
    }
    return (
        pages()
        .get_template("check.html")
        .render(
            run=folder.manifest(),
            record=record,
            in_full=list(in_full.values()),
            sections=sections,
            usage=UsageMeter(folder.transcripts).usage(),
            skipped_by_reason=skipped_by_reason,
            drift_of=_drift_of,
        )
    )


def _drift_of(persona: PersonaResults) -> Iterator[tuple[str, float | None, int, int]]:
    """For each gap: the percentage of contradictions among the questions answered twice, their number, and all."""
    gaps = persona.breakdowns.get("temporal_consistency", {})
    for gap in (gap for gap in GAPS if gap in gaps):
        contradicted, kept = (gaps[gap].outcomes.get(outcome, 0) for outcome in (CONTRADICTED, PASSED))
        answered = contradicted + kept
        yield gap, 100 * contradicted / answered if answered else None, answered, gaps[gap].items
