"""The leaderboard as plain files, for any free host."""

from pathlib import Path

from markupsafe import Markup

from charbench.errors import UsageError
from charbench.leaderboard.board import Board
from charbench.leaderboard.pages import Links, Pages
from charbench.leaderboard.shelf import Shelf

_MARKER = ".charbench-site"
_LINKS = Links(entry=lambda name: f"entry-{name}.html", pair=lambda name, pair: f"pair-{pair}-{name}.html")


def export_site(shelf: Shelf, folder: Path) -> Path:
    """Returns its front page. An earlier export in the folder is replaced."""
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / _MARKER).exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
        raise UsageError(f"{folder} holds other files. Choose an empty or a new folder.")
    (folder / _MARKER).touch()
    pages, standings = Pages(shelf, _LINKS), shelf.standings()
    stale = {path for kind in ("board", "entry", "pair") for path in folder.glob(f"{kind}-*.html")}
    homes = {
        board.id: f"board-{board.id}.html" if place else "index.html" for place, board in enumerate(standings.boards)
    }

    def write(name: str, title: str, *parts: str, board: Board | None = None) -> None:
        body = Markup("".join(parts))  # each part was escaped as it was rendered
        page = pages.render("site.html", title=title, body=body, boards=standings.boards, homes=homes, shown=board)
        (folder / name).write_text(page, encoding="utf-8")
        stale.discard(folder / name)

    for name in ("leaderboard.css", "leaderboard.js"):
        (folder / name).write_text(pages.render(name), encoding="utf-8")
    write("method.html", "The method", pages.method())
    write("submit.html", "Submit", pages.render("submit.html"))
    if not standings.boards:
        write("index.html", "Leaderboard", pages.table(None, standings.skipped))
    for board in standings.boards:
        write(homes[board.id], "Leaderboard", pages.table(board, standings.skipped), pages.grid(board), board=board)
        for row in board.rows:
            name, title = row.entry.name, row.entry.about.method_name
            write(_LINKS.entry(name), title, pages.entry(board, row))
            for pair in row.entry.summary.pairs:
                write(_LINKS.pair(name, pair), f"{title}, twin pair {pair}", pages.pair(row, pair))
    for path in stale:
        path.unlink()
    return folder / "index.html"
