"""Checks a persona, from Python."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from charbench.errors import UsageError
from charbench.methods import Vanilla
from charbench.models import LocalChat
from charbench.personas.character import Character
from charbench.personas.files import characters_from, load_characters, load_probes
from charbench.retrying import DEFAULT_RETRIES, DEFAULT_TIMEOUT, Limits
from charbench.running.system import check_signature
from charbench.types import Chat, System
from charbench.workbench.checking import Check
from charbench.workbench.checkup import Checkup
from charbench.workbench.folder import CheckFolder
from charbench.workbench.gate import minimums_from
from charbench.workbench.results import CheckResults
from charbench.workbench.trials import select_tests

PathLike = str | os.PathLike[str]
Personas = PathLike | Mapping[str, Any] | Sequence[Mapping[str, Any]]


def check(
    persona: Personas,
    system: System | None = None,
    *,
    tests: Iterable[str] | None = None,
    minimums: Mapping[str, float] | None = None,
    baseline: PathLike | None = None,
    repeats: int = 1,
    probes: PathLike | None = None,
    judge: Chat | None = None,
    out: PathLike | None = None,
    base_model: str | None = None,
    stateful: bool = False,
    concurrency: int | None = None,
    accept_changed_code: bool = False,
    timeout: float = DEFAULT_TIMEOUT,
    retries: int = DEFAULT_RETRIES,
    max_calls: int | None = None,
) -> CheckResults:
    """Tests a persona of your own: a file, a mapping with the same fields, or a list of those for a panel.

    `system` is as for `Evaluator`; by default, the embedded model with the sheet as its prompt. `minimums`, such as
    {"coherence": 0.85}, and `baseline`, an earlier check's folder, decide `.passed`. The same `out` resumes.
    """
    system = Vanilla(LocalChat()) if system is None else system
    check_signature(system)
    if not isinstance(minimums, Mapping | None):
        raise UsageError('minimums must be a mapping, such as {"coherence": 0.85}.')
    if not isinstance(base_model, str | None):
        raise UsageError(f"base_model must be the model's name, not a {type(base_model).__name__}.")
    checkup = Checkup(
        system,
        read_characters(persona, _path(probes)),
        tests=select_tests(tests),
        repeats=repeats,
        judge=judge,
        base_model=base_model,
        stateful=stateful,
        concurrency=concurrency,
        accept_changed_code=accept_changed_code,
        limits=Limits(timeout, retries, max_calls),
    )
    whole = Check(checkup, minimums_from((minimums or {}).items()), _path(baseline))
    folder = CheckFolder(checkup.folder(_path(out), may_resume=False).path.absolute())
    return whole.run(folder, "give that folder as out= to resume it", Path.cwd())


def read_characters(persona: Personas, probes: Path | None) -> tuple[Character, ...]:
    if isinstance(persona, str | os.PathLike):
        characters = load_characters(Path(persona).expanduser())
    else:
        characters = characters_from(persona)
    added = load_probes(probes) if probes else ()
    return tuple(replace(character, probes=(*character.probes, *added)) for character in characters)


def _path(given: PathLike | None) -> Path | None:
    return None if given is None else Path(given).expanduser().absolute()
