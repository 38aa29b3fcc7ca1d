"""Ranks, gains and the pages, in the app and in the static site, in a real browser."""

import csv
import os
import shutil
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from benchmarks.llama_server import free_port
from charbench.api.results import compare
from charbench.leaderboard.app import serve
from charbench.leaderboard.grid import grid_of
from charbench.leaderboard.shelf import Shelf
from charbench.leaderboard.static_site import export_site
from charbench.personas.frozen import load_pairs
from charbench.store.folder import RunFolder
from tests.entries import MARKUP, edit, run_of

FORMULA = "=HYPERLINK(1)"
RUNS = {
    "Ledger": (
        {"skill": 0.97, "tokens": 1000, "seed": 1},
        {"method_type": "Memory", "url": "https://example.org/code"},
    ),
    "Vanilla": ({"skill": 0.7, "tokens": 90}, {}),
    FORMULA: ({"skill": 0.7, "tokens": 200, "seed": 2, "model": "SMALL"}, {"used_test_topics": True}),
    MARKUP: ({"skill": 0.1, "tokens": 8, "model": MARKUP, "aside": MARKUP}, {"description": MARKUP}),
    "Unfinished": ({"skill": 1, "pairs": 2}, {}),
    "Smoke": ({"skill": 1, "split": "smoke"}, {}),
}


@pytest.fixture(scope="module")
def entries(tmp_path_factory):
    folder, names = tmp_path_factory.mktemp("board"), {}
    for at, (name, (run, claims)) in enumerate(RUNS.items()):
        claims = {"description": "", "to": folder / "submissions"} | claims
        names[name] = Path(run_of(folder / f"run-{at}", **run).submit(name, "Org", **claims)).name
    maintainers = {
        "marks": {names["Ledger"]: "reproduced"},
        "aliases": {"org/small": ["small"]},
        "baselines": {"org/small": [names["Vanilla"]]},
    }
    (folder / "submissions/maintainers.yaml").write_text(yaml.safe_dump(maintainers), encoding="utf-8")
    (folder / "submissions/broken").mkdir()
    return folder / "submissions"


def test_rows_within_noise_share_a_rank_and_partial_runs_have_none(entries, caplog):
    standings = Shelf(entries).standings()
    mini, smoke = standings.boards
    ranks = {row.entry.about.method_name: row.rank for row in mini.rows}
    assert ranks == {"Ledger": 1, "Vanilla": 2, FORMULA: 2, MARKUP: 4, "Unfinished": None}
    assert len(smoke.rows) == 1 and standings.skipped == ["broken"] and "Skipped broken" in caplog.text


def test_a_gain_is_the_paired_difference_from_the_models_baseline(entries):
    grid = grid_of(Shelf(entries).standings().boards[0])
    (ledger, gain), (_, no_gain) = grid.gains_on("org/small")
    assert gain == compare(RunFolder(entries.parent / "run-1"), RunFolder(entries.parent / "run-0"))["overall"]
    assert (ledger.mark, gain.beyond_noise, no_gain.beyond_noise) == ("reproduced", True, False)
    assert not grid.gains_on(MARKUP) and next(iter(grid.methods)) == ("Vanilla", "Org")


@pytest.mark.parametrize(
    ("file", "change"),
    [
        ("entry.json", lambda r: r.update(url="javascript:alert(1)")),
        ("results.json", lambda r: r.update(overall=None)),
        ("results.json", lambda r: r.update(breakdowns={})),
        ("results.json", lambda r: r["breakdowns"]["adv"].update(by_tactic={"x": {"score": MARKUP}})),
        ("summary.json", lambda r: r["by_pair"].update(overall={})),
        ("summary.json", lambda r: r["by_pair"].update(overall={"99": 5})),
        ("summary.json", lambda r: r["by_pair"]["temp"].update({"9" * 300: 5})),
        ("run.json", lambda r: r.update(split="other")),
        ("transcripts.jsonl.gz", lambda lines: lines[0].pop("turns")),
    ],
)
def test_no_broken_entry_takes_the_site_down(entries, file, change):
    for name in ("smoke", "unfinished"):
        shutil.copytree(next(entries.glob(f"{name}-*")), f"mine/{name}")
    edit(Path("mine/smoke") / file, change)
    Path("mine/maintainers.yaml").write_text("marks: [", encoding="utf-8")
    export_site(Shelf(Path("mine")), Path("site"))
    assert "Quite so." in Path("site/pair-0-unfinished.html").read_text(encoding="utf-8")
    assert not any("<img" in page.read_text(encoding="utf-8") for page in Path("site").glob("*.html"))


def test_an_entry_with_no_scores_is_skipped(entries):
    entry = shutil.copytree(next(entries.glob("smoke-*")), Path("mine/smoke"))
    edit(entry / "run.json", lambda r: r.update(dimensions=[]))
    edit(entry / "results.json", lambda r: r.update(overall=None, scores={}, intervals={}))
    edit(entry / "summary.json", lambda r: r.update(by_pair={}, items={}))
    assert "read: smoke." in export_site(Shelf(Path("mine")), Path("site")).read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_folder_whose_name_is_not_text_is_skipped(caplog):
    Path("mine", os.fsdecode(b"caf\xe9")).mkdir(parents=True)
    assert "read: caf?." in export_site(Shelf(Path("mine")), Path("site")).read_text(encoding="utf-8")
    assert "Skipped caf?: " in caplog.text and caplog.text.isascii()


def test_no_model_as_partner_passes_for_the_frozen_one(entries):
    def frozen(messages):
        return "Go on."

    shutil.copytree(next(entries.glob("smoke-*")), "submissions/smoke")
    run_of("run", 1, split="smoke", partner=frozen).submit("Unpressed", "Org", "")
    assert [board.key.partner for board in Shelf(Path("submissions")).standings().boards] == ["frozen", "llm frozen"]


def test_a_model_in_other_letter_case_keeps_its_baseline(entries):
    shutil.copytree(entries, "mine")
    edit(next(Path("mine").glob("ledger-*")) / "run.json", lambda r: r.update(base_model="Org/Small"))
    baselines = {"ORG/small": [next(entries.glob("vanilla-*")).name]}
    Path("mine/maintainers.yaml").write_text(yaml.safe_dump({"baselines": baselines}), encoding="utf-8")
    assert grid_of(Shelf(Path("mine")).standings().boards[0]).best_gain[0].entry.about.method_name == "Ledger"


def test_versions_are_never_ranked_together_and_a_copy_is_no_second_row(entries):
    shutil.copytree(entries, "mine")
    shutil.copytree(vanilla := next(Path("mine").glob("vanilla-*")), "mine/z-copy")
    edit(next(Path("mine").glob("ledger-*")) / "results.json", lambda r: r.update(scorer_version="0"))
    standings = Shelf(Path("mine")).standings()
    assert [len(board.rows) for board in standings.boards] == [4, 1, 1] and standings.boards[
        2
    ].key.scorer_version == "0"
    assert standings.find(vanilla.name)[1].rank == 1 and "z-copy" in standings.skipped


def test_an_export_replaces_only_an_earlier_export(entries, cli):
    shutil.copytree(next(entries.glob("smoke-*")), "submissions/smoke")
    cli("leaderboard", "--export", "site")
    shutil.rmtree("submissions/smoke")
    cli("leaderboard", "--export", "site")
    assert "No entries yet" in Path("site/index.html").read_text(encoding="utf-8") and not list(
        Path("site").glob("entry-*")
    )
    Path("submissions/index.html").touch()
    assert "holds other files" in cli("leaderboard", "--export", "submissions", status=2).stderr


@pytest.fixture(scope="module")
def app(entries):
    port = free_port()
    running = serve(entries, server_name="127.0.0.1", server_port=port, prevent_thread_lock=True, quiet=True)
    yield f"http://127.0.0.1:{port}/"
    running.close()


@pytest.fixture(scope="module")
def site(entries):
    folder = export_site(Shelf(entries), entries.parent / "site").parent
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(params=["app", "site"])
def page(request, browser):
    page = browser.new_page()
    page.goto(request.getfixturevalue(request.param))
    yield page
    assert page.title() != "ran" and not page.locator("img[src=x]").count()
    page.close()


def test_the_table_sorts_filters_and_downloads(page):
    shown = page.locator(".standings tr:visible .method a")
    expect(shown).to_have_count(5)
    page.get_by_role("button", name="Tokens / turn").click()
    expect(shown).to_have_text(["Ledger", FORMULA, "Vanilla", MARKUP, "Unfinished"])  # 1,000, 200, 90, 8
    page.get_by_role("button", name="Tokens / turn").click()
    expect(shown).to_have_text([MARKUP, "Vanilla", FORMULA, "Ledger", "Unfinished"])
    page.get_by_label("Base model").select_option("org/small")
    expect(shown).to_have_count(4)
    page.get_by_label("Search").fill("VANIL org")
    expect(shown).to_have_text(["Vanilla"])
    page.get_by_label("Type").select_option("Memory")
    expect(page.get_by_text("No entry matches.")).to_be_visible()

    with page.expect_download() as download:
        page.get_by_role("link", name="Download CSV").click()
    with Path(download.value.path()).open(encoding="utf-8-sig", newline="") as file:
        rows = {row["Method / System"]: row for row in csv.DictReader(file)}
    assert rows.keys() == {"Ledger", "Vanilla", f"'{FORMULA}", MARKUP, "Unfinished"}
    assert (rows["Ledger"]["Rank"], rows["Ledger"]["Status"], rows["Unfinished"]["Rank"]) == ("1", "reproduced", "")


def test_a_row_leads_to_its_turns_with_markup_as_text(page):
    page.set_viewport_size({"width": 375, "height": 700})
    page.locator(".standings").get_by_role("link", name=MARKUP).click()
    expect(page.locator(".about .description")).to_have_text(MARKUP)
    for title in ("Contradiction by gap", "Resistance by tactic", "Scores by context"):
        expect(page.get_by_role("heading", name=title)).to_be_visible()
    page.get_by_role("link", name="Pair 3").click()
    expect(page.locator(".reply").first).to_contain_text(MARKUP)
    expect(page.locator(".fault .verdict").first).to_contain_text("point lost")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_the_app_compares_browses_and_shows_a_new_entry_at_once(app, browser, entries):
    def choose(label, option):
        page.get_by_label(label, exact=True).click()
        page.get_by_role("option", name=option).first.click()

    page = browser.new_page()
    page.goto(app)
    page.get_by_role("tab", name="Method or model?").click()
    expect(page.locator(".method-or-model .gain.up")).to_contain_text("Ledger")
    page.get_by_role("tab", name="Compare").click()
    choose("A", "Vanilla")
    expect(page.locator(".comparison")).to_contain_text("A is Vanilla")
    expect(page.locator(".comparison .gain.up").first).to_contain_text("Overall")
    page.get_by_role("tab", name="Personas").click()
    choose("Twin pair", "1: ")
    expect(page.locator("section.sheet").first).to_contain_text(load_pairs()[1].twins[0].name)

    added = run_of("run", 0.5, split="smoke").submit("Newcomer", "Org", "", to=entries)
    page.reload()
    expect(page.locator(".standings")).to_contain_text("Ledger")
    choose("Board", "smoke split")
    expect(page.locator(".standings")).to_contain_text("Newcomer")
    shutil.rmtree(added)
