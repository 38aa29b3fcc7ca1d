"""The history page. It is served on this machine only, and the system that it calls is fixed when it starts."""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import dataclass, field
from datetime import date, timedelta
from pathlib import Path
from typing import Any

import gradio as gr

from charbench.errors import CharBenchError, UsageError, hide_secrets
from charbench.personas.character import Character
from charbench.personas.files import load_characters
from charbench.workbench.checking import Check
from charbench.workbench.checkup import Checkup
from charbench.workbench.history import TREND_DAYS, History
from charbench.workbench.measures import MEASURES
from charbench.workbench.report import pages
from charbench.workbench.trials import TRIALS, select_tests

PAGE_SIZE = 10
_SECONDS_BETWEEN_UPDATES = 0.3
_ALL = ""

Prepare = Callable[..., Checkup]  # given the characters, and the rest of a Checkup by name


@dataclass
class _Running:
    """A check on a thread of its own, which goes on if the tab is closed."""

    bar: Any = None
    summary: Future[str] = field(default_factory=Future)

    def start(self, prepare: Prepare, characters: tuple[Character, ...], tests: tuple[str, ...]) -> None:
        def work() -> None:
            try:
                checkup = prepare(characters, tests=tests, on_stage=lambda bar: setattr(self, "bar", bar))
                folder = checkup.folder(None, may_resume=True)
                self.summary.set_result(
                    Check(checkup).run(folder, "starting it again resumes it", Path.cwd()).summary()
                )
            except Exception as error:
                self.summary.set_exception(error)

        threading.Thread(target=work, daemon=True, name="charbench-check").start()


def style() -> str:
    return pages().get_template("page.css").render()


def build_page(prepare: Prepare, system: str) -> Any:
    history, environment = History(Path.cwd()), pages()

    def progress(bar: Any = None, summary: str = "", error: str = "") -> str:
        return environment.get_template("progress.html").render(bar=bar, summary=summary, error=error)

    def run_check(file: str | None, tests: list[str]) -> Iterator[str]:
        try:
            if not file:
                raise UsageError("Choose a persona file first.")
            running = _Running()
            running.start(prepare, tuple(load_characters(Path(file))), select_tests(tests))
            while not running.summary.done():
                yield progress(running.bar)
                time.sleep(_SECONDS_BETWEEN_UPDATES)
            yield progress(summary=running.summary.result())
        except CharBenchError as error:
            yield progress(error=hide_secrets(str(error).replace(str(file), Path(file or "").name)))

    def show(persona: str, test: str, number: int) -> list[Any]:
        chosen, today = (persona or None, test or None), date.today()
        last = max(1, -(-history.count(*chosen) // PAGE_SIZE))
        number = min(max(1, number), last)
        trends = environment.get_template("trends.html").render(
            trends=history.trends(today, *chosen), first=today - timedelta(TREND_DAYS - 1), last=today
        )
        results = history.results((number - 1) * PAGE_SIZE, PAGE_SIZE, *chosen)
        return [
            number,
            gr.Dropdown([("All personas", _ALL), *((name, name) for name in history.personas())]),
            trends,
            environment.get_template("results.html").render(results=results),
            f"Page {number} of {last}",
            gr.Button(interactive=number > 1),
            gr.Button(interactive=number < last),
        ]

    with gr.Blocks(title="CharBench workbench", analytics_enabled=False) as page:
        gr.Markdown("# CharBench workbench")
        with gr.Row(equal_height=True):
            file = gr.File(label="Persona file", height=190)
            with gr.Column(scale=2):
                names = [(name.replace("_", " "), name) for name in TRIALS]
                tests = gr.CheckboxGroup(names, value=list(TRIALS), label="Tests")
                start: Any = gr.Button(f"Start a check with {system}", variant="primary")
        status = gr.HTML(elem_id="progress")
        with gr.Row():
            persona: Any = gr.Dropdown([("All personas", _ALL)], value=_ALL, label="Persona", filterable=False)
            labels = [(measure.label, name) for name, measure in MEASURES.items() if "." not in name]
            test: Any = gr.Dropdown([("All tests", _ALL), *labels], value=_ALL, label="Test", filterable=False)
        gr.Markdown(f"## The last {TREND_DAYS} days")
        trends = gr.HTML(elem_id="trends")
        gr.Markdown("## Results")
        results = gr.HTML(elem_id="results")
        with gr.Row(equal_height=True):
            newer: Any = gr.Button("Newer")
            place = gr.Markdown(elem_id="place")
            older: Any = gr.Button("Older")
        number = gr.State(1)
        shown = [number, persona, trends, results, place, newer, older]
        done = start.click(run_check, [file, tests], status, show_progress="hidden", concurrency_limit=1)
        for event in (page.load, persona.input, test.input, done.then):
            event(lambda who, what: show(who, what, 1), [persona, test], shown)
        newer.click(lambda who, what, at: show(who, what, at - 1), [persona, test, number], shown)
        older.click(lambda who, what, at: show(who, what, at + 1), [persona, test, number], shown)
    return page
