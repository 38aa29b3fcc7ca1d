"""The Gradio app. Each page load shows the entries as they are then, and `?entry=NAME&pair=N` opens one."""

from pathlib import Path
from typing import Any

import gradio as gr

from charbench.leaderboard.board import Board, Row
from charbench.leaderboard.pages import Links, Pages
from charbench.leaderboard.places import HubRepo
from charbench.leaderboard.shelf import Shelf, Standings
from charbench.personas.frozen import load_pairs
from charbench.types import Persona

_LINKS = Links(entry=lambda name: f"?entry={name}", pair=lambda name, pair: f"?entry={name}&pair={pair}")
_NO_ENTRY = "Choose an entry above, or a row of the leaderboard."


class _Views:
    """What each control shows."""

    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.pages = Pages(shelf, _LINKS)

    def arrive(self, request: gr.Request) -> tuple[Any, ...]:
        standings, asked = self.shelf.standings(), request.query_params
        found = standings.find(name := asked.get("entry"))
        board = found[0] if found else next(iter(standings.boards), None)
        board_id = board.id if board else None
        choices = [(str(one.key), one.id) for one in standings.boards]
        pair = int(asked["pair"]) if asked.get("pair", "").isdecimal() and len(asked["pair"]) < 6 else None
        return (
            gr.Tabs(selected="entry" if name else "leaderboard"),
            gr.Dropdown(choices, value=board_id, visible=bool(board)),
            *self.board(standings, board_id, name, pair),
        )

    def board(
        self, standings: Standings, board_id: str | None, name: str | None = None, pair: int | None = None
    ) -> tuple[Any, ...]:
        board: Board | None = next((one for one in standings.boards if one.id == board_id), None)
        choices = [(_label(row), row.entry.name) for row in board.rows] if board else []
        second, first, *_ = *(name for _, name in choices), None, None
        return (
            self.pages.table(board, standings.skipped),
            self.pages.grid(board),
            gr.Dropdown(choices, value=name if standings.find(name) else None),
            self.entry(standings, name, pair),
            gr.Dropdown(choices, value=first),
            gr.Dropdown(choices, value=second),
            self.comparison(standings, first, second),
        )

    def entry(self, standings: Standings, name: str | None, pair: int | None = None) -> str:
        if not (found := standings.find(name)):
            return self.pages.notice(f"There is no entry {name}. {_NO_ENTRY}" if name else _NO_ENTRY)
        board, row = found
        if pair is not None and pair in row.entry.summary.pairs:
            return self.pages.pair(row, pair)
        return self.pages.entry(board, row)

    def comparison(self, standings: Standings, first: str | None, second: str | None) -> str:
        one, other = map(standings.find, (first, second))
        return self.pages.comparison(one[1], other[1]) if one and other else self.pages.notice("Choose two entries.")


def _label(row: Row) -> str:
    return f"{row.entry.about.method_name} ({row.entry.about.organization}) on {row.model}"


def _page(content: str = "") -> gr.HTML:
    return gr.HTML(content, apply_default_css=False, padding=False, elem_classes="cb")


def _choice(label: str) -> gr.Dropdown:
    return gr.Dropdown(label=label, interactive=True)


def build_app(views: _Views) -> gr.Blocks:
    pages, latest = views.pages, views.shelf.standings
    app = gr.Blocks(title="CharBench leaderboard", analytics_enabled=False)
    with app:
        _page(pages.render("masthead.html"))
        board = _choice("Board")
        with gr.Tabs() as tabs:
            with gr.Tab("Leaderboard", id="leaderboard"):
                table = _page()
            with gr.Tab("Method or model?"):
                grid = _page()
            with gr.Tab("Entry", id="entry"):
                chosen, entry = _choice("Entry"), _page()
            with gr.Tab("Compare"):
                with gr.Row():
                    first, second = _choice("A"), _choice("B")
                comparison = _page()
            with gr.Tab("Personas"):
                twins = [(f"{pair.index}: {_who(pair.twins[0])}", pair.index) for pair in load_pairs()]
                twin_pair = gr.Dropdown(twins, value=0, label="Twin pair", info="Type a name or a job to search.")
                personas = _page(pages.personas(0))
            with gr.Tab("The method"):
                _page(pages.method())
            with gr.Tab("Submit"):
                _page(pages.render("submit.html"))

        of_board = [table, grid, chosen, entry, first, second, comparison]
        quietly: dict[str, Any] = {"show_progress": "hidden", "api_visibility": "private"}
        app.load(views.arrive, None, [tabs, board, *of_board], **quietly)
        board.input(lambda board_id: views.board(latest(), board_id), board, of_board, **quietly)
        chosen.input(lambda name: views.entry(latest(), name), chosen, entry, **quietly)
        gr.on(
            [first.input, second.input],
            lambda a, b: views.comparison(latest(), a, b),
            [first, second],
            comparison,
            **quietly,
        )
        twin_pair.input(lambda index: pages.personas(index or 0), twin_pair, personas, **quietly)
    return app


def _who(persona: Persona) -> str:
    return f"{persona.name}, {persona.demographics['age']}, {persona.demographics['occupation']}"


def serve(place: Path | HubRepo, **launch: Any) -> gr.Blocks:
    shelf = Shelf(place)
    shelf.standings()  # so that warnings come at once, and the first visitor does not wait
    views = _Views(shelf)
    head = (
        f"<style>{views.pages.render('leaderboard.css')}</style><script>{views.pages.render('leaderboard.js')}</script>"
    )
    theme = gr.themes.Base(
        primary_hue="cyan", font=["system-ui", "sans-serif"], font_mono=["ui-monospace", "monospace"]
    ).set(
        body_background_fill="#f6f5f1",
        body_background_fill_dark="#14181b",
        block_background_fill_dark="#1d2327",
        input_background_fill_dark="#14181b",
        color_accent="#1f7a8c",
    )
    app = build_app(views)
    app.launch(head=head, theme=theme, footer_links=[], ssr_mode=False, **launch)
    return app
