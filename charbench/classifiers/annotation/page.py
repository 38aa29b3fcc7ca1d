"""The rating page. It shows a sheet and a transcript, and nothing of the system or of its scores."""

from collections.abc import Sequence
from contextlib import closing
from html import escape
from pathlib import Path
from typing import Any

import gradio as gr

from charbench.classifiers.annotation.ratings import CRITERIA, Rating, rater_key, ratings_file
from charbench.hashing import digest
from charbench.personas.frozen import load_personas
from charbench.types import Transcript

CSS = """
.sheet, .talk p { white-space: pre-wrap; overflow-wrap: anywhere; }
.talk { max-height: 75vh; overflow-y: auto; }
.talk p { margin: .3rem 0; padding: .4rem .7rem; border-radius: .5rem; }
.talk .reply { margin-left: 2rem; background: var(--background-fill-secondary); }
"""


class Study:
    def __init__(self, sample: Sequence[Transcript], path: Path) -> None:
        self._sample = sample
        self._ratings = ratings_file(path)
        self._rated = {(rating.rater, rating.conversation_id) for rating in self._ratings}
        self._ratings.open_to_append().close()  # fails now, not after somebody has read a conversation

    def remaining(self, rater: str) -> list[Transcript]:
        """Each rater has an order of their own, so that tiredness falls on different conversations."""
        unrated = [done for done in self._sample if (rater, done.id) not in self._rated]
        return sorted(unrated, key=lambda done: digest(rater, done.id))

    def progress(self, rater: str) -> str:
        return f"{len(self._sample) - len(self.remaining(rater))} of {len(self._sample)} rated"

    def save(self, rating: Rating) -> None:
        if (rating.rater, rating.conversation_id) not in self._rated:
            with closing(self._ratings.open_to_append()) as file:
                file.append(rating)
            self._rated.add((rating.rater, rating.conversation_id))


def build_page(study: Study) -> Any:
    sheets = {persona.id: persona.sheet for persona in load_personas()}

    def show_next(name: str) -> list[Any]:
        if not (rater := rater_key(name)):
            raise gr.Error("Enter your rater name first.", print_exception=False)
        if not (remaining := study.remaining(rater)):
            return [
                None,
                f"{study.progress(rater)}. Thank you!",
                gr.Row(visible=False),
                "",
                "",
                *[None] * len(CRITERIA),
            ]
        done = remaining[0]
        persona = f'<div class="sheet">{escape(sheets.get(done.persona_id, ""))}</div>'
        return [
            (rater, done.id),
            study.progress(rater),
            gr.Row(visible=True),
            persona,
            _talk(done),
            *[None] * len(CRITERIA),
        ]

    def save_and_go_on(shown: tuple[str, str] | None, *marks: int | None) -> list[Any]:
        if shown is None or None in marks:
            raise gr.Error("Give all three ratings.", print_exception=False)
        rater, conversation_id = shown
        study.save(Rating(1, conversation_id, rater, *marks))
        return show_next(rater)

    with gr.Blocks(title="Rate conversations", analytics_enabled=False) as page:
        gr.Markdown("# Rate conversations\nRead the sheet and the whole conversation. The same name resumes your work.")
        shown = gr.State(None)
        with gr.Row(equal_height=True):
            name = gr.Textbox(label="Rater name", max_length=80, max_lines=1, scale=3)
            start: Any = gr.Button("Start")
        progress = gr.Markdown()
        with gr.Row(visible=False) as task:
            with gr.Column(scale=3):
                talk = gr.HTML()
            with gr.Column(scale=2):
                sheet = gr.HTML()
                marks = [
                    gr.Radio([1, 2, 3, 4, 5], label=criterion.title(), info=f"{question} 1 is not at all, 5 fully.")
                    for criterion, question in CRITERIA.items()
                ]
                save: Any = gr.Button("Save and go on", variant="primary")
        outputs = [shown, progress, task, sheet, talk, *marks]
        start.click(show_next, name, outputs)
        save.click(save_and_go_on, [shown, *marks], outputs)
    return page


def _talk(done: Transcript) -> str:
    turns = (
        f'<p><b>Partner:</b> {escape(turn.query)}</p><p class="reply"><b>Persona:</b> {escape(turn.reply)}</p>'
        for turn in done.turns
    )
    return f'<div class="talk">{"".join(turns)}</div>'
