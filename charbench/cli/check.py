"""charbench check"""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from charbench.cli import options, system_flags
from charbench.errors import UsageError

if TYPE_CHECKING:
    from charbench.personas.character import Character
    from charbench.workbench.checkup import Checkup

persona_file = click.argument("file", type=click.Path(path_type=Path))
probes = click.option("--probes", type=options.FILE, help="Probes of your own, added to each persona's.")
judging = system_flags.together(
    click.option("--judge-model", metavar="ID", help="An LLM that also judges the replies of the stress tests."),
    click.option("--judge-base-url", metavar="URL", help="Its endpoint, if it is not where the system's model is."),
)


def preparing(given: dict[str, Any]) -> Callable[..., "Checkup"]:
    """Builds the system now, and returns what makes a Checkup of it for any characters."""
    from charbench.workbench.checkup import Checkup

    with redirect_stdout(sys.stderr):
        sitting = {name: part for name, part in system_flags.sitting(given).items() if name != "origin"}
        judge = options.build_judge(given.get("judge_model"), given.get("judge_base_url"), given["base_url"])

    def prepare(characters: tuple["Character", ...], **rest: Any) -> Checkup:
        if given["temperature"] is not None:  # the flag goes before the file
            characters = tuple(replace(character, temperature=None) for character in characters)
        return Checkup(characters=characters, judge=judge, **sitting, **rest)

    return prepare


def _minimums(context: click.Context, option: click.Parameter, texts: tuple[str, ...]) -> list[tuple[str, str]]:
    if wrong := [text for text in texts if "=" not in text]:
        raise click.BadParameter(f"write MEASURE=NUMBER, as in coherence=0.85, not {wrong[0]!r}")
    return [(text.partition("=")[0], text.partition("=")[2]) for text in texts]


@click.command()
@persona_file
@system_flags.choosing
@click.option("--tests", metavar="LIST", help="Some of the tests, or `coherence` or `stress`. All by default.")
@probes
@click.option(
    "--repeats", type=int, default=1, metavar="N", help="Play everything N times, and give kappa between runs."
)
@click.option("--min", "minimums", multiple=True, callback=_minimums, metavar="MEASURE=X", help="Fail under this.")
@click.option("--baseline", type=options.FOLDER, help="Fail on a drop beyond noise since this earlier check.")
@click.option("--passed", type=options.FILE, help="Write the personas that reach every --min to this file.")
@judging
@system_flags.calling
@system_flags.max_calls
@system_flags.resuming
@options.as_json
def check(**given: Any) -> None:
    """Test a persona of your own, and say what to fix first. The same command resumes.

    FILE is YAML, JSON, a plain-text prompt, a Character Card, a TinyTroupe agent, or a CSV or JSONL panel. The system
    is chosen as for `charbench run`. The status is 1 if --min or --baseline fails.
    """
    from charbench.store.records import to_json
    from charbench.workbench.api import read_characters
    from charbench.workbench.checking import Check
    from charbench.workbench.gate import minimums_from
    from charbench.workbench.trials import select_tests

    characters, minimums = read_characters(given["file"], given["probes"]), minimums_from(given["minimums"])
    if given["passed"]:
        refuse_as_output(given["passed"], given["file"])
        if not minimums:
            raise UsageError("--passed needs a --min to filter by, as in --min coherence=0.85.")
    checkup = preparing(given)(characters, tests=select_tests(given["tests"]), repeats=given["repeats"])
    whole = Check(checkup, minimums, given["baseline"])
    if given["dry_run"]:
        heading = f"Check: {len(characters):,} persona{'s' * (len(characters) > 1)}"
        on_top = "judge" if checkup.judge else ""
        system_flags.print_estimate(checkup.estimate(), given, heading, on_top, personas=len(characters))
        return

    with redirect_stdout(sys.stderr):
        folder = checkup.folder(given["out"], may_resume=True)
        results = whole.run(folder, "the same command resumes it", Path.cwd())
    click.echo(to_json(folder.record()).decode().rstrip() if given["as_json"] else results.summary())
    click.echo(f"See the turns behind it: {folder.report}", err=True)
    if minimums and (given["passed"] or len(characters) > 1):
        results.save_passed(passed := given["passed"] or folder.passed)
        click.echo(f"The personas that passed: {passed}", err=True)
    click.get_current_context().exit(0 if results.passed else 1)


def refuse_as_output(path: Path, source: Path) -> None:
    from charbench.personas.files import check_suffix

    check_suffix(path)
    if path.exists() and path.samefile(source):
        raise UsageError(f"{path} is the persona's own file, which is never overwritten. Name a new one.")
